#include "solver/turn/values.hpp"

#include <cmath>

namespace yatz {

float Values::appraiseSlots(const Game& game, const State& state, int score, SlotWorths worths) const {
  static thread_local std::vector<Step> steps;
  static thread_local std::vector<float> worth;
  game.listSteps(state, steps);
  worth.resize(steps.size());
  appraise(state, score, steps, worth);
  float largest = 0;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    worths[steps[i].slot] = worth[i];
    largest = std::max(largest, std::abs(worth[i]));
  }
  return largest;
}

}  // namespace yatz
