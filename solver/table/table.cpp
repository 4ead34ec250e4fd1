#include "solver/table/table.hpp"

#include "solver/platform/threads.hpp"

namespace yatz {
namespace {

BlockFile checked(BlockFile file, const StateSpace& space) {
  file.require(Content::values, space.game().rules());
  // Past this, indexes would wrap; no such table was ever solved.
  if (space.count() > 1e15) file.failDamaged();
  return file;
}

std::vector<std::string> solveBlocks(const SharedSpace& space, const Context& context) {
  const Sweep sweep(space, context);
  const ValueCodec codec(*space);
  std::vector<std::string> blocks(codec.blocks());
  parallelFor(context, blocks.size(),
              [&](std::size_t block, int /*worker*/) { blocks[block] = codec.encode(sweep, block); });
  return blocks;
}

}  // namespace

Table::Table(SharedSpace shared, BlockFile file)
    : ExactValues(std::move(shared)),
      file_(checked(std::move(file), space())),
      codec_(space()),
      blocks_(file_.blocks()) {
  if (file_.blocks() != codec_.blocks()) file_.failDamaged();
}

SharedTable Table::solve(const SharedSpace& space, const Ruleset& named, const Context& context) {
  return std::make_shared<const Table>(space,
                                       BlockFile(Content::values, named, "{}", solveBlocks(space, context)));
}

SharedTable Table::open(BlockFile file) {
  auto space = std::make_shared<const StateSpace>(std::make_shared<const Game>(file.rules()), State{});
  return std::make_shared<const Table>(std::move(space), std::move(file));
}

float Table::at(Index index) const {
  const auto [number, offset] = codec_.placeOf(index);
  const auto& block = blocks_.get(number, [&](std::size_t wanted) {
    auto values = codec_.decode(file_.block(wanted), wanted);
    if (!values) file_.failDamaged();
    return std::move(*values);
  });
  return static_cast<float>(block[offset]) / kPartsPerPoint;
}

}  // namespace yatz
