// The one thing that advice needs from a table, an endgame or an estimate.
#pragma once

#include "solver/turn/game.hpp"
#include "yatz/advisor.hpp"

namespace yatz {

using SlotWorths = Strided<Slot, float>;

class Values {
 public:
  Values() = default;
  Values(const Values&) = delete;
  Values& operator=(const Values&) = delete;
  virtual ~Values() = default;

  /// What it is worth to end the turn with each step: the points still to come, the step's own included,
  /// or a chance, for which the score so far matters too. Safe to call from several threads.
  virtual void appraise(const State& state, int score, std::span<const Step> steps,
                        std::span<float> worth) const = 0;
  /// As `appraise` for every step of the state, stored by slot. Returns the largest absolute worth.
  virtual float appraiseSlots(const Game& game, const State& state, int score, SlotWorths worths) const;

  /// Whether these are chances of winning, in a game where some first rolls win outright.
  virtual bool countsServedWin() const { return false; }
  virtual Basis basis() const = 0;
  /// Whether they come from the file of an older solver, whose values have since been corrected.
  virtual bool outdated() const { return false; }
  /// Tells apart the different values that one game may have over time, such as before and after training.
  /// Results that are cached from them are keyed by it.
  virtual std::uint64_t edition() const { return 0; }
  bool exact() const { return basis() == Basis::solved; }
};

/// Values that are points, and so depend on the state alone.
class Averages : public Values {
 public:
  virtual float toCome(const State& state) const = 0;
};

using SharedValues = std::shared_ptr<const Values>;
using SharedAverages = std::shared_ptr<const Averages>;

}  // namespace yatz
