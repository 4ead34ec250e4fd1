#include "solver/turn/turn_batch.hpp"

namespace yatz {

std::uint16_t TurnBatch::shapeOf(const Ruleset& rules, const State& state) {
  // A shape packs what decides the plan: the number of rolls, which columns are full, and whether an
  // all-alike roll is an extra Yahtzee.
  unsigned shape = state[0].spare;
  shape = shape << 1 | (rules.lastTurnRolls() != rules.rolls() && turnsLeft(rules, state) == 1 ? 1 : 0);
  for (std::size_t column = 0; column < rules.columns().size(); ++column)
    shape = shape << 1 | (state[column].filled == rules.derived().all ? 1 : 0);
  return static_cast<std::uint16_t>(shape << 1 | (extraYahtzeeApplies(rules, state) ? 1 : 0));
}

void TurnBatch::clear() {
  size_ = 0;
  for (Lanes& worth : plan_.worth()) worth.fill(kNever);
}

bool TurnBatch::add(const State& state, const Values& values) {
  const std::uint16_t shape = shapeOf(plan_.game().rules(), state);
  if (size_ == kLanes || (size_ > 0 && shape != shape_)) return false;
  shape_ = shape;
  turns_[size_].appraise(plan_, size_, state, 0, values);
  ++size_;
  return true;
}

std::span<const TurnView> TurnBatch::solve() {
  const Game& game = plan_.game();
  const std::span turns = std::span(turns_).first(size_);
  plan_.clear(turns.front().rolls());
  for (ColumnId column = 0; column < game.columns(); ++column) {
    BoxSet boxes;
    for (const TurnView& turn : turns) boxes |= game.nextBoxes(column, turn.state()[column].filled);
    plan_.offer(column, boxes);
  }
  if (extraYahtzeeApplies(game.rules(), turns.front().state())) planExtraYahtzees();

  keeps_.resize(std::max<std::size_t>(plan_.keepCount(), 1));
  Lanes starts;
  plan_.play(size_, {.value = &starts, .allKeeps = keeps_.data()});
  for (int lane = 0; lane < size_; ++lane) {
    turns[lane].keeps_ = {reinterpret_cast<const float*>(keeps_.data()) + lane, kLanes};
    turns[lane].start_ = starts[lane];
  }
  return turns;
}

/// Neighbouring lanes whose states are alike to the joker rules share their overrides.
void TurnBatch::planExtraYahtzees() {
  const auto seen = [&](int lane) { return asJokerSees(plan_.game().rules(), turns_[lane].state()); };
  for (int lane = 0; lane < size_;) {
    const State state = seen(lane);
    Lanes& penalty = penalties_[lane];
    penalty.fill(kNever);
    for (; lane < size_ && seen(lane) == state; ++lane) penalty[lane] = 0;
    plan_.addExtraYahtzees(state, penalty);
  }
}

}  // namespace yatz
