#include "solver/sweep/exact_values.hpp"

namespace yatz {

void ExactValues::appraise(const State& state, int /*score*/, std::span<const Step> steps,
                           std::span<float> worth) const {
  static thread_local std::vector<Index> indexes;
  indexes.resize(steps.size());
  space_->findAll(state, steps, indexes);
  float toCome = 0;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    if (i == 0 || indexes[i] != indexes[i - 1]) toCome = at(indexes[i]);
    worth[i] = toCome + static_cast<float>(steps[i].gain);
  }
}

// Quicker than the base version: the parts' edges already hold what `listSteps` would work out.
float ExactValues::appraiseSlots(const Game& game, const State& state, int score, SlotWorths worths) const {
  if (space_->hasMergedTwins()) return Values::appraiseSlots(game, state, score, worths);
  Index last = StateSpace::kAbsent;
  float toCome = 0;
  float largest = 0;
  space_->forEachStep(space_->indexOfKnown(state), [&](const Part::Edge& edge, Index next) {
    if (next != last) toCome = at(last = next);
    const float worth = toCome + static_cast<float>(edge.gain);
    worths[edge.slot] = worth;
    largest = std::max(largest, std::abs(worth));
  });
  return largest;
}

}  // namespace yatz
