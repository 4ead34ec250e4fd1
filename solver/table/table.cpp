#include "solver/table/table.hpp"

#include <algorithm>

#include "engine/notation/names.hpp"
#include "engine/text/spans.hpp"
#include "solver/platform/threads.hpp"
#include "solver/store/table_note.hpp"
#include "solver/table/saved_pieces.hpp"

namespace yatz {
namespace {

BlockFile checked(BlockFile file, const StateSpace& space) {
  file.require(Content::values, space.game().rules());
  // Past this, indexes would wrap; no such table was ever solved.
  if (space.count() > 1e15) file.failDamaged();
  return file;
}

std::vector<std::string> solveBlocks(const SharedSpace& space, const Context& context,
                                     Checkpoints* checkpoints) {
  const Sweep sweep(space, context, 0, checkpoints);
  const ValueCodec codec(*space);
  std::vector<std::string> blocks(codec.blocks());
  parallelFor(context, blocks.size(),
              [&](std::size_t block, int /*worker*/) { blocks[block] = codec.encode(sweep, block); });
  return blocks;
}

}  // namespace

Table::Table(const SharedSpace& shared, BlockFile file)
    : ExactValues(spaceOf(file, shared)),
      file_(checked(std::move(file), space())),
      codec_(space()),
      blocks_(file_.blocks()) {
  if (file_.blocks() != codec_.blocks()) file_.failDamaged();
  if (!mayBeHuge()) return;
  // Checked now and not on first use, so that the cache can still discard the file and solve the game again.
  for (std::size_t block = 0; block < codec_.blocks(); ++block) {
    const std::vector<std::int32_t> codes = decode(block);
    if (anyOf(codes, isOverflowed)) file_.failDamaged();
  }
}

SharedTable Table::solve(const SharedSpace& space, const Ruleset& named, const Context& context,
                         const Cache* cache) {
  std::optional<SavedPieces> pieces;
  if (cache != nullptr && space->count() * space->game().effortOfDice() >= kLongSolveStates) {
    requireMemory(context, space->count(), Sweep::memoryFor(*space));
    if (context.forewarn) {
      context.forewarn(Message(cache->folder().empty() ? "work.long_solve_unsaved" : "work.long_solve",
                               {{"game", asGame(named)},
                                {"millions", std::llround(space->count() / 1e6)},
                                {"gigabytes", std::llround(std::ceil(Sweep::memoryFor(*space) / 1e9))}}));
    }
    pieces.emplace(*cache, named, context);
  }
  BlockFile file(Content::values, named, noteFor(*space),
                 solveBlocks(space, context, pieces ? &*pieces : nullptr));
  if (pieces) pieces->removeAll();
  return std::make_shared<const Table>(space, std::move(file));
}

SharedTable Table::open(BlockFile file) {
  file.require(Content::values, *file.rules());
  const auto space =
      std::make_shared<const StateSpace>(std::make_shared<const Game>(file.rules()), startOf(*file.rules()));
  return std::make_shared<const Table>(space, std::move(file));
}

std::vector<std::int32_t> Table::decode(std::size_t block) const {
  auto codes = codec_.decode(file_.block(block), block);
  if (!codes) file_.failDamaged();
  return std::move(*codes);
}

float Table::at(Index index) const {
  const auto [block, offset] = codec_.placeOf(index);
  return valueOfCode(blocks_.get(block, [&](std::size_t wanted) { return decode(wanted); })[offset]);
}

}  // namespace yatz
