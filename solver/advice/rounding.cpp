#include "solver/advice/rounding.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "solver/sweep/value_code.hpp"

namespace yatz {
namespace {

/// The most that the open boxes can subtract.
int mostStillLost(const Game& game, const State& state) {
  int lost = 0;
  for (const BoxId box : game.rules().derived().all) {
    if (!game.rules().boxes()[box].subtract) continue;
    for (ColumnId column = 0; column < std::ssize(game.rules().columns()); ++column) {
      if (!state[column].filled.has(box)) lost += game.outcomes(box).back() * game.multiplier(column);
    }
  }
  return lost;
}

}  // namespace

// The error has three sources. A stored value is rounded by up to 0.5 / kPartsPerPoint. Adding a box's points
// to it rounds once more. And every mean that the kernel takes, in this turn and in later ones, errs in
// proportion to the expected values that it works on; so a large prize that is seldom won adds little.
double roundingError(const TurnView& turn) {
  const Ruleset& rules = turn.game().rules();
  // How many epsilons of the expected value the means can lose. This is measured, not proved: it is above
  // the worst seen against `solveInDoubles` in thousands of games at the limits of the format.
  const double diceRerolled = rules.dice() * (std::max(rules.rolls(), rules.lastTurnRolls()) - 1);
  const double firstRoll = turn.game().lattice().handCount() > 252
                               ? 4 * std::sqrt(turn.game().lattice().handCount() / 462.0)
                               : 0;  // more hands to sum
  const double growth =
      firstRoll + std::max({4.0, 0.6 * diceRerolled, std::sqrt(turnsLeft(rules, turn.state()))});
  // Gains and losses that cancel leave a small value with the error of a large one.
  const double hidden = mostStillLost(turn.game(), turn.state());
  const auto errorFor = [&](double expected) {
    return 0.5 / kPartsPerPoint +
           std::numeric_limits<float>::epsilon() * (turn.largest() / 2 + growth * (expected + hidden));
  };
  // No expectation exceeds the largest value. In ordinary games that bound is enough, and spares a search.
  const double rough = errorFor(turn.largest());
  return rough + turn.noise() <= kExactWithin ? rough : errorFor(turn.largestExpectation());
}

}  // namespace yatz
