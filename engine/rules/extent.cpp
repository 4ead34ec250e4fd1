#include "engine/rules/extent.hpp"

#include <cmath>

#include "engine/rules/columns.hpp"
#include "engine/rules/filling.hpp"

namespace yatz {
namespace {

int highestIn(const Ruleset& rules, BoxSet boxes) {
  int points = 0;
  for (const BoxId box : boxes) points += rules.derived().scores[box].possible.back();
  return points;
}

/// Whether the product may still earn anything.
bool productIsAlive(const Ruleset& rules, const ColumnState& state) {
  if (!rules.product()) return false;
  const auto [high, low, times] = *rules.product();
  return (!state.filled.has(times) || state.factor > 0) &&
         (!state.filled.has(high) || !state.filled.has(low) || state.pair > 0);
}

}  // namespace

double mostPoints(const Ruleset& rules) {
  const int boxes = highestIn(rules, rules.derived().all);
  double column = boxes + mostProduct(rules);
  if (const auto& bonus = rules.upperBonus()) column += highestStep(*bonus) + (bonus->addExcess ? boxes : 0);
  if (const auto& extra = rules.extraYahtzee()) column += extra->points * rules.derived().all.size();
  double sheet = 0;
  for (const Column& each : rules.columns()) sheet += column * each.multiplier;
  return sheet;
}

int likelySpan(const Ruleset& rules, const ColumnState& state) {
  const BoxSet open = rules.derived().all - state.filled;
  int points = highestIn(rules, open) + (productIsAlive(rules, state) ? mostProduct(rules) : 0);
  if (rules.upperBonus() && open.meets(rules.derived().upper)) points += highestStep(*rules.upperBonus());
  if (const auto& extra = rules.extraYahtzee())
    points += extra->points * std::min({open.size(), extra->limit.value_or(3), 3});
  return points;
}

double couplingVariance(const Ruleset& rules, const ColumnState& state) {
  const BoxSet open = rules.derived().all - state.filled;
  double variance = productIsAlive(rules, state) ? std::pow(mostProduct(rules) / 6.0, 2) : 0;
  const int reach = state.upper + highestIn(rules, open & rules.derived().upper);
  if (const auto& bonus = rules.upperBonus();
      bonus && state.upper < rules.derived().topThreshold && reach >= bonus->threshold) {
    variance += std::pow(highestStep(*bonus) - upperBonusFor(*bonus, state.upper), 2) / 4;
  }
  if (const auto& extra = rules.extraYahtzee()) {
    // How often a turn ends with five alike; while their box is open, a first must come before.
    constexpr double kAlike = 0.04;
    const double turns = state.extras > 0       ? open.size()
                         : open.has(extra->box) ? kAlike * open.size() * open.size() / 2
                                                : 0;
    variance += std::pow(extra->points, 2) * kAlike * turns;
  }
  return variance;
}

double fewestStates(const Ruleset& rules, const Column& column, const ColumnState& state) {
  const BoxSet open = rules.derived().all - state.filled;
  if (fillsInOrder(rules, column)) {
    const auto [first, second] = chainsOf(rules, column);
    return ((first.boxes & open).size() + 1) * ((second.boxes & open).size() + 1);
  }
  double count = std::exp2(open.size());
  // Until the product's last box is filled, the points in each of the others make states of their own.
  // Listing those takes long enough to be worth avoiding.
  const BoxSet remembered = productIsAlive(rules, state) ? open & rules.derived().product : BoxSet();
  for (const BoxId box : remembered.size() > 1 ? remembered : BoxSet())
    count *= std::sqrt(rules.derived().scores[box].possible.size());
  return count;
}

}  // namespace yatz
