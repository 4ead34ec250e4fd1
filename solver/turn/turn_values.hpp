// Solves the turn of one state. Advice, reviews and training all ask this; TurnBatch does many at once.
#pragma once

#include "solver/turn/turn_view.hpp"

namespace yatz {

class TurnValues : public TurnView {
 public:
  explicit TurnValues(const Game& game) : own_(game) { plan_ = &own_; }
  TurnValues(const TurnValues&) = delete;
  TurnValues& operator=(const TurnValues&) = delete;

  /// Works out the turn that starts from a state with an open box.
  void solve(const State& state, int score, const Values& values);

  /// Listed on first use, since most callers need none.
  std::span<const Step> steps() const;

 private:
  TurnPlan own_;
  std::vector<float> keepValues_;
  mutable std::vector<Step> steps_;
};

/// The expected score of a whole game.
double startingValue(const Game& game, const Values& values);

}  // namespace yatz
