#include "solver/duel/duel_table.hpp"

#include <map>
#include <numeric>

#include "solver/duel/stage_solver.hpp"
#include "solver/store/table_note.hpp"
#include "solver/turn/turn_values.hpp"
#include "solver/win/served.hpp"

namespace yatz {
namespace {

class DuelChances final : public Values {
 public:
  /// The other player's bands once it is their turn, by the state that this turn leaves.
  using Replies = std::map<Index, Band>;

  DuelChances(SharedSpace space, Replies replies, int otherScore, bool outdated)
      : space_(std::move(space)),
        replies_(std::move(replies)),
        otherScore_(otherScore),
        outdated_(outdated) {}

  void appraise(const State& state, int score, std::span<const Step> steps,
                std::span<float> worth) const override {
    std::vector<Index> indexes(steps.size());
    space_->findAll(state, steps, indexes);
    for (std::size_t i = 0; i < steps.size(); ++i)
      worth[i] = 1 - replies_.at(indexes[i]).at(score + steps[i].gain - otherScore_);
  }
  Basis basis() const override { return Basis::solved; }
  bool outdated() const override { return outdated_; }

 private:
  SharedSpace space_;
  Replies replies_;
  int otherScore_;
  bool outdated_;
};

/// Checks that the file has enough blocks before a layout is made, which for a large game would fill the
/// memory.
BlockFile fitting(BlockFile file, const StateSpace& space) {
  file.require(Content::duel, space.game().rules());
  const std::vector<double> pairs = pairsByStage(space, space);
  const auto side = static_cast<double>(stripSizeFor(std::accumulate(pairs.begin(), pairs.end(), 0.0)));
  if (*std::max_element(pairs.begin(), pairs.end()) > side * side * static_cast<double>(file.blocks()))
    file.failDamaged();
  return file;
}

}  // namespace

DuelTable::DuelTable(const SharedSpace& space, const BlockFile& file)
    : DuelTable(file, spaceOf(file, space)) {}

DuelTable::DuelTable(BlockFile file, const SharedSpace& space)
    : file_(fitting(std::move(file), *space)),
      layout_(space, space),
      bytes_(layout_.bytes() + file_->blocks() * 2 * sizeof(std::uint64_t) + file_->inMemory().size()) {
  if (file_->blocks() != layout_.tiles()) file_->failDamaged();
}

DuelTable::DuelTable(const SharedSpace& first, const SharedSpace& second, const Context& context)
    : layout_(first, second), bytes_(layout_.bytes()) {
  Team alone;
  StageSolver solver(layout_, layout_.stages().size(), alone, context);
  StageShare rows;
  for (std::size_t number = layout_.stages().size(); number-- > 0;) {
    rows = solver.solve(number, std::move(rows));
    for (const Tiles& row : rows) tiles_.insert(tiles_.end(), row.begin(), row.end());
  }
  for (const std::string& tile : tiles_) bytes_ += sizeof(std::string) + tile.size();
}

Band DuelTable::band(std::size_t stage, Index mover, Index waiter) const {
  const DuelStage& grid = layout_.stages()[stage];
  const std::size_t down = grid.moverSide->placeInLayer(mover);
  const std::size_t across = grid.waiterSide->placeInLayer(waiter);
  const Strip movers = grid.row(down / grid.stripSize);
  const Strip waiters = grid.column(across / grid.stripSize);
  const std::size_t tile = grid.tile(down / grid.stripSize, across / grid.stripSize);
  const std::size_t place = (down - movers.first) * waiters.size() + across - waiters.first;
  std::vector<Band> bands =
      decodeTile(file_ ? file_->block(tile) : tiles_[tile], movers.size() * waiters.size(), place, place + 1);
  if (bands.empty() && file_) file_->failDamaged();
  return std::move(bands.at(0));
}

double DuelTable::value() const {
  // Worked out from the next stage, whose rounding averages out, and not read from the first.
  const DuelStage& first = layout_.stages().front();
  const State& root = first.moverSide->space().root();
  TurnValues turn(layout_.game());
  const SharedValues onPoints = chances(root, first.waiterSide->space().root(), 0);
  turn.solve(root, 0, *withServedWin(layout_.game(), onPoints, root, {first.left.waiter}));
  return turn.start();
}

SharedValues DuelTable::chances(const State& mover, const State& waiter, int waiterScore) const {
  const std::optional<std::size_t> stage = layout_.stageOf(mover, waiter);
  if (!stage) throw std::logic_error("a pair outside the duel that was solved");
  const DuelStage& grid = layout_.stages()[*stage];
  const StateSpace& space = grid.moverSide->space();
  const Index other = grid.waiterSide->space().find(waiter);
  DuelChances::Replies replies;
  space.forEachStep(space.find(mover), [&](const Part::Edge& /*edge*/, Index next) {
    if (!replies.contains(next)) replies.emplace(next, band(*stage + 1, other, next));
  });
  return std::make_shared<DuelChances>(grid.moverSide->sharedSpace(), std::move(replies), waiterScore,
                                       file_ && file_->outdated());
}

}  // namespace yatz
