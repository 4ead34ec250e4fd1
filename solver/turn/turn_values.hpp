// What every decision of one turn is worth. Advice, reviews, simulation and training all ask this.
#pragma once

#include "solver/turn/turn_plan.hpp"
#include "solver/turn/values.hpp"

namespace yatz {

class TurnValues {
 public:
  explicit TurnValues(const Game& game);

  /// Works out the turn that starts from a state with an open box. Values are in the source's terms:
  /// points still to come, or a chance.
  void solve(const State& state, int score, const Values& values);

  const Game& game() const { return game_; }
  const State& state() const { return state_; }
  TurnRules rolls() const { return {game_.rules(), state_}; }
  std::span<const Step> steps() const { return steps_; }

  /// Before the first roll.
  float start() const { return start_; }
  float ofSlot(Slot slot) const { return bySlot_[slot]; }
  /// Every keep's value, when it uses one of `rollsLeft` rerolls.
  SpanBy<KeepId, const float> ofKeeps(int rollsLeft, std::optional<Cell> announced) const;
  /// The move must be legal.
  float ofMove(const Roll& roll, const Move& move) const;

  /// The first of the best legal moves. Where this turn's values tie, `tieBreak`'s decide.
  Move best(const Roll& roll, const TurnValues* tieBreak = nullptr) const;
  /// The first of the best boxes in which the roll may be scored. There must be one.
  Cell bestBox(const Roll& roll) const;

  /// Values closer than this differ only by rounding.
  float noise() const { return noise_; }
  /// The size of the largest value with which the turn can end.
  float largest() const { return largest_; }
  /// The same among the keeps, and before the first roll.
  float largestExpectation() const;

 private:
  Move bestListed(const Roll& roll, const TurnValues* tieBreak) const;

  const Game& game_;
  TurnPlan plan_;
  State state_;
  std::vector<Step> steps_;
  std::vector<float> worth_;
  VectorBy<Slot, float> bySlot_;
  std::vector<float> keeps_;
  std::vector<std::size_t> firstKeep_;  // by route
  float start_ = 0;
  float largest_ = 0;
  float noise_ = 0;
  mutable std::vector<Move> moves_;
};

/// The expected score of a whole game.
double startingValue(const Game& game, const Values& values);

}  // namespace yatz
