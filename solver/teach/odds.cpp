#include <algorithm>

#include "engine/text/spans.hpp"
#include "solver/teach/teach.hpp"

namespace yatz {

Odds oddsOf(const Ruleset& rules, BoxId box, int leastPoints, const std::optional<Roll>& roll) {
  const Lattice& lattice = latticeOf(rules);
  const int rolls = std::max(rules.rolls(), roll ? roll->rollsLeft + 1 : 0);
  const auto pointsOf = [&](Dice dice, int rollsLeft) {
    return rules.derived().scores[box].on(rolls - rollsLeft).ordinary[lattice.handId(dice)];
  };
  // The chance of success from each hand and each keep. Each round of the loop allows one more roll.
  VectorBy<KeepId, double> chance(lattice.setCount());
  for (int rollsLeft = 0; rollsLeft < (roll ? roll->rollsLeft : rolls); ++rollsLeft) {
    for (const Dice dice : lattice.hands()) {
      double best = pointsOf(dice, rollsLeft) >= leastPoints ? 1 : 0;
      for (const KeepId keep : lattice.keepsWithin(dice)) best = std::max(best, chance[keep]);
      chance[lattice.keepId(dice)] = best;
    }
    lattice.average(chance);
  }
  if (!roll) return {chance[KeepId{}]};

  const int points = pointsOf(roll->dice, roll->rollsLeft);
  Odds odds{0, {{Move::scoring({0, box}), points >= leastPoints ? 1.0 : 0.0, 0, 0, points}}};
  for (const KeepId keep : roll->rollsLeft > 0 ? lattice.keepsWithin(roll->dice) : std::span<const KeepId>())
    odds.moves.push_back({Move::keeping(lattice.diceOf(keep)), chance[keep]});
  constexpr double kRounding = 1e-12;
  sortStably(odds.moves,
             [](const RankedMove& a, const RankedMove& b) { return a.value > b.value + kRounding; });
  odds.chance = odds.moves.front().value;
  for (RankedMove& move : odds.moves) move.loss = std::max(odds.chance - move.value, 0.0);
  return odds;
}

}  // namespace yatz
