// A way to play: best play, a computer strength, a card or a user's program. Any of them can be simulated,
// and all but a program have exact statistics.
#pragma once

#include "engine/rules/random.hpp"
#include "solver/results/strategy.hpp"
#include "solver/source/sources.hpp"
#include "solver/turn/endings.hpp"

namespace yatz {

/// One thread's player. It plays one game at a time.
class Policy {
 public:
  struct Turn {
    /// Valid until the next call of `turnFrom`.
    std::span<const Step> steps;
    Endings endings;
  };

  Policy() = default;
  Policy(const Policy&) = delete;
  Policy& operator=(const Policy&) = delete;
  virtual ~Policy() = default;

  virtual void startGame() {}
  /// With real dice rolls and the engine's legal moves. Only best play heeds a goal.
  virtual void takeTurn(Sheet& sheet, Random& random, const Goal* goal) = 0;
  void playGame(Sheet& sheet, Random& random, const Goal* goal) {
    startGame();
    for (int turns = sheet.turnsLeft(); turns > 0; --turns) takeTurn(sheet, random, goal);
  }
  /// How likely each way of ending a turn is.
  virtual Turn turnFrom(const State& state) = 0;
};

/// The sources must outlive it, and so must a card or a program.
std::unique_ptr<Policy> policyFor(const Strategy& strategy, const Sources& sources);

/// The test by which a StateSpace must keep states apart for this strategy. Null if it plays the same in all
/// states that have the same future.
Distinction distinctionOf(const Strategy& strategy);

}  // namespace yatz
