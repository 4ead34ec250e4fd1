#include "solver/win/award_guesses.hpp"

#include <cmath>

namespace yatz {

AwardGuesses::Guess AwardGuesses::of(const State& state) const {
  const int left = turnsLeft(rules_, state);
  // What the open cells will add: to each box's points and count, and to the total.
  std::array<BoxGuess, kMaxBoxes> points{};
  std::array<BoxGuess, kMaxBoxes> counts{};
  BoxGuess total;
  for (ColumnId column = 0; column < std::ssize(rules_.columns()); ++column) {
    const auto times = static_cast<float>(rules_.columns()[column].multiplier);
    for (const BoxId box : rules_.derived().all - state[column].filled) {
      const BoxGuess& guess = boxes_.in(column, left)[box];
      points[box] = {points[box].mean + guess.mean, points[box].variance + guess.variance};
      counts[box] = {counts[box].mean + guess.scores,
                     counts[box].variance + guess.scores * (1 - guess.scores)};
      total = {total.mean + times * guess.mean, total.variance + times * times * guess.variance};
    }
  }
  Guess sum;
  for (std::size_t i = 0; const AwardTally& tally : rules_.derived().tallies) {
    const int figure = state.tallies[i++];
    const BoxGuess& more = !tally.box ? total : tally.isCount ? counts[*tally.box] : points[*tally.box];
    // A logistic curve, which is near the normal one and quicker.
    const float steepness = 1.7F / std::sqrt(more.variance + 0.01F);
    float mean = 0;
    float square = 0;
    float below = 0;
    for (const BonusStep& step : tally.steps) {
      if (step.threshold <= figure) continue;
      const float lacking = static_cast<float>(step.threshold - figure) - 0.5F - more.mean;
      const float chance = 1 / (1 + std::exp(std::min(steepness * lacking, 30.0F)));
      const auto prize = static_cast<float>(step.points);
      mean += chance * prize;
      // Reaching a threshold implies reaching all lower ones, hence the cross term.
      square += chance * prize * (prize + 2 * below);
      below += prize;
    }
    sum = {sum.mean + mean, sum.variance + square - mean * mean, tally.box ? sum.ofTotal : mean};
  }
  return sum;
}

}  // namespace yatz
