#include "solver/win/risks.hpp"

#include <algorithm>
#include <cmath>

#include "engine/rules/extent.hpp"
#include "engine/rules/filling.hpp"

namespace yatz {
namespace {

/// The rough chance that a turn ends with all dice alike. It suits five dice, but is used for any number.
constexpr float kAlike = 0.04F;

float squared(double number) { return static_cast<float>(number * number); }

}  // namespace

void RiskGuesser::addBonus(Risks& risks, const ColumnState& state, const BoxGuesses::ByBox& guesses) const {
  const Ruleset& rules = game_.rules();
  const BoxSet open = rules.derived().upper - state.filled;
  if (!rules.upperBonus() || open.empty()) return;
  const UpperBonus& bonus = *rules.upperBonus();
  BoxGuess sum{static_cast<float>(state.upper), 1};
  int most = state.upper;
  for (const BoxId box : open) {
    sum = {sum.mean + guesses[box].mean, sum.variance + guesses[box].variance};
    most += game_.outcomes(box).back();
  }
  const int threshold = nextThreshold(bonus, state.upper);
  const auto prize =
      static_cast<float>(std::abs(upperBonusFor(bonus, threshold) - upperBonusFor(bonus, state.upper)));
  const float deviation = std::sqrt(sum.variance);
  // A logistic curve, which is near the normal one and quicker.
  const float likely =
      1 / (1 + std::exp(1.7F * (static_cast<float>(threshold) - 0.5F - sum.mean) / deviation));
  const float chance = state.upper >= threshold ? 1 : most < threshold ? 0 : likely;
  risks.bonusChance = chance;
  // The bonus tends to come with high face scores, so `3 * deviation` roughly adds their covariance. The last
  // term is for a bonus that also pays the points above its threshold.
  risks.bonus = chance * (1 - chance) * prize * (prize + 3 * deviation) +
                (bonus.addExcess ? 3 * chance * sum.variance : 0);
}

Risks RiskGuesser::of(ColumnId column, const ColumnState& state, int turnsLeft) const {
  const Ruleset& rules = game_.rules();
  const BoxSet open = rules.derived().all - state.filled;
  const BoxGuesses::ByBox& guesses = guesses_.in(column, turnsLeft);
  Risks risks;
  for (const BoxId box : open) risks.boxes += guesses[box].variance;
  addBonus(risks, state, guesses);
  if (const auto& extra = rules.extraYahtzee()) {
    // While the Yahtzee box is open, an extra needs an earlier Yahtzee, so count pairs of turns.
    const auto turns = static_cast<float>(turnsLeft);
    const float tries = state.extras > 0       ? turns
                        : open.has(extra->box) ? kAlike * turns * (turns - 1) / 2
                                               : 0;
    // The divisor is a rough discount for several columns, where every Yahtzee box must be scored before an
    // extra pays, and each column gets only a share of the turns.
    risks.others = squared(extra->points) * kAlike * tries / squared(game_.columns() * game_.columns());
  }
  if (productIsAlive(rules, state)) risks.others += squared(mostProduct(rules) / 6.0);
  const float scale = squared(game_.multiplier(column));
  return {risks.boxes * scale, risks.bonus * scale, risks.others * scale, risks.bonusChance};
}

float RiskGuesser::spread(const State& state) const {
  float variance = 1;
  for (ColumnId column = 0; column < game_.columns(); ++column)
    variance += of(column, state[column], turnsLeft(game_.rules(), state)).variance();
  return std::sqrt(variance);
}

float RiskGuesser::ordinarySpread(const State& state) const {
  const int left = turnsLeft(game_.rules(), state);
  std::vector<float> variances;
  for (ColumnId column = 0; column < game_.columns(); ++column) {
    for (const BoxId box : game_.rules().derived().all - state[column].filled)
      variances.push_back(guesses_.in(column, left)[box].variance * squared(game_.multiplier(column)));
    const Risks risks = of(column, state[column], left);
    for (const float other : {risks.bonus, risks.others}) {
      if (other > 0) variances.push_back(other);
    }
  }
  std::sort(variances.begin(), variances.end());
  constexpr float kJackpot = 20;
  const float most = kJackpot * std::max(variances[variances.size() / 2], 1.0F);
  float sum = 1;
  for (const float variance : variances) sum += std::min(variance, most);
  return std::sqrt(sum);
}

}  // namespace yatz
