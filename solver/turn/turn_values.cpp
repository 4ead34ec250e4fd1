#include "solver/turn/turn_values.hpp"

namespace yatz {

void TurnValues::solve(const State& state, int score, const Values& values) {
  steps_.clear();
  servedWins_ = values.countsServedWin();
  appraise(own_, 0, state, score, values);
  own_.planFor(state, servedWins_);
  keepValues_.resize(own_.keepCount());
  Lanes value;
  own_.play(1, {&value, keepValues_.data()});
  keeps_ = {keepValues_.data(), 1};
  start_ = value[0];
}

std::span<const Step> TurnValues::steps() const {
  if (steps_.empty()) game().listSteps(state(), steps_);
  return steps_;
}

double startingValue(const Game& game, const Values& values) {
  TurnValues turn(game);
  turn.solve(game.start(), 0, values);
  return turn.start();
}

}  // namespace yatz
