// What every decision of one turn is worth: a view of one lane of a plan that the kernel has played.
#pragma once

#include "solver/turn/turn_plan.hpp"
#include "solver/turn/values.hpp"

namespace yatz {

/// Values are points still to come, or chances, according to the `Values` that the turn was solved with.
class TurnView {
 public:
  const Game& game() const { return plan_->game(); }
  const State& state() const { return state_; }
  TurnRules rolls() const { return {game().rules(), state_}; }

  /// The turn's value before the first roll.
  float start() const { return start_; }
  float ofSlot(Slot slot) const { return slots_[slot]; }
  /// Every keep's value, when it uses one of `rollsLeft` rerolls.
  Strided<KeepId, const float> ofKeeps(int rollsLeft, std::optional<Cell> announced) const {
    return {keeps_.first + plan_->firstKeep(rollsLeft, announced) * keeps_.stride, keeps_.stride};
  }
  /// The move must be legal.
  float ofMove(const Roll& roll, const Move& move) const;

  /// The first of the best legal moves. Where this turn's values tie, `tieBreak`'s decide.
  Move best(const Roll& roll, const TurnView* tieBreak = nullptr) const;
  /// The first of the best boxes in which the roll may be scored. There must be one.
  Cell bestBox(const Roll& roll) const;

  /// Values closer than this differ only by rounding.
  float noise() const { return 2 * largest_ * std::numeric_limits<float>::epsilon(); }
  /// The largest absolute value with which the turn can end.
  float largest() const { return largest_; }
  /// The largest absolute value of any keep, or of the turn before its first roll.
  float largestExpectation() const;

 private:
  friend class TurnValues;
  friend class TurnBatch;

  /// Writes what each slot is worth into one lane of the plan.
  void appraise(TurnPlan& plan, int lane, const State& state, int score, const Values& values);
  Move bestListed(const Roll& roll, const TurnView* tieBreak) const;

  const TurnPlan* plan_ = nullptr;
  State state_;
  SlotWorths slots_{};
  Strided<KeepId, const float> keeps_{};
  float start_ = 0;
  float largest_ = 0;
  bool servedWins_ = false;
  mutable std::vector<Move> moves_;
};

}  // namespace yatz
