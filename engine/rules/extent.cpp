#include "engine/rules/extent.hpp"

#include <algorithm>
#include <cmath>

#include "engine/rules/columns.hpp"
#include "engine/rules/filling.hpp"
#include "engine/text/spans.hpp"

namespace yatz {
namespace {

int highestIn(const Ruleset& rules, BoxSet boxes) {
  int points = 0;
  for (const BoxId box : boxes) points += rules.derived().scores[box].possible.back();
  return points;
}

/// What one open box can hold, given the boxes that are filled.
PointRange rangeIn(const Ruleset& rules, const ColumnState& state, BoxId box) {
  const Ruleset::Derived& derived = rules.derived();
  const std::vector<int>& possible = derived.scores[box].possible;
  const bool mayBeZero = derived.scores[box].rollsZero || mayBeBarred(rules, box) || possible.size() == 1;
  const auto shuts = [&](const Gate& gate) {
    return gate.behind.has(box) && state.filled.has(gate.box) && isShut(rules, state, box);
  };
  if (anyOf(derived.gates, shuts)) return {};
  const auto fits = [&](int points) { return !breaksOrder(rules, box, points, state.pair); };
  return {mayBeZero ? 0 : possible[1], *std::find_if(possible.rbegin(), possible.rend(), fits)};
}

int mostProductToCome(const Ruleset& rules, const ColumnState& state) {
  if (!productIsAlive(rules, state)) return 0;
  const auto [high, low, times] = *rules.product();
  const std::vector<int>& factors = rules.derived().scores[times].possible;
  const int factor = state.filled.has(times) ? factors[state.factor] : factors.back();
  if (state.filled.has(high) && state.filled.has(low)) return state.pair * factor;
  return productOf(state.filled.has(high) ? state.pair : rangeIn(rules, state, high).most,
                   state.filled.has(low) ? state.pair : rangeIn(rules, state, low).least, factor);
}

PointRange columnRange(const Ruleset& rules, const ColumnState& state) {
  const BoxSet open = rules.derived().all - state.filled;
  if (open.empty()) return {};
  PointRange range{0, mostProductToCome(rules, state)};
  int upper = state.upper;
  for (const BoxId box : open) {
    const auto [least, most] = rangeIn(rules, state, box);
    const int weight = rules.derived().weight[box];
    range.least += weight * (weight > 0 ? least : most);
    range.most += weight * (weight > 0 ? most : least);
    if (rules.derived().upper.has(box)) upper += most;
  }
  if (const auto& bonus = rules.upperBonus()) {
    const auto gainAt = [&](int total) {
      return upperBonusFor(*bonus, std::clamp<int>(total, state.upper, upper)) -
             upperBonusFor(*bonus, state.upper);
    };
    // A higher step may pay less than a lower one.
    PointRange gain{0, std::max(gainAt(upper), 0)};
    for (const BonusStep& step : std::span(bonus->steps).subspan(1))
      gain = {std::min(gain.least, gainAt(step.threshold)), std::max(gain.most, gainAt(step.threshold - 1))};
    range = {range.least + gain.least, range.most + gain.most};
  }
  if (const auto& extra = rules.extraYahtzee()) {
    const int most = open.has(extra->box)  ? std::min(open.size() - 1, extra->limit.value_or(kMaxBoxes))
                     : extrasRunOut(rules) ? std::min<int>(open.size(), state.extras)
                                           : open.size() * state.extras;
    range.most += most * extra->points;
  }
  return range;
}

}  // namespace

bool productIsAlive(const Ruleset& rules, const ColumnState& state) {
  if (!rules.product() || state.filled.covers(rules.derived().product)) return false;
  const auto [high, low, times] = *rules.product();
  return (!state.filled.has(times) || state.factor > 0) &&
         (!state.filled.has(high) || !state.filled.has(low) || state.pair > 0);
}

PointRange rangeToCome(const Ruleset& rules, const State& state) {
  if (hasAwards(rules)) return {0, awardsInPlay(rules, state)};
  PointRange sheet;
  for (std::size_t column = 0; column < rules.columns().size(); ++column) {
    const auto [least, most] = columnRange(rules, state[column]);
    sheet.least += least * rules.columns()[column].multiplier;
    sheet.most += most * rules.columns()[column].multiplier;
  }
  return sheet;
}

double mostPoints(const Ruleset& rules) {
  if (hasAwards(rules)) return awardsInPlay(rules, State());
  const int boxes = highestIn(rules, rules.derived().all);
  double column = boxes + mostProduct(rules);
  if (const auto& bonus = rules.upperBonus()) column += highestStep(*bonus) + (bonus->addExcess ? boxes : 0);
  if (const auto& extra = rules.extraYahtzee()) column += extra->points * rules.derived().all.size();
  double sheet = 0;
  for (const Column& each : rules.columns()) sheet += column * each.multiplier;
  return sheet;
}

namespace {

int likelySpan(const Ruleset& rules, const ColumnState& state) {
  const BoxSet open = rules.derived().all - state.filled;
  int points = highestIn(rules, open) + (productIsAlive(rules, state) ? mostProduct(rules) : 0);
  if (rules.upperBonus() && open.meets(rules.derived().upper)) points += highestStep(*rules.upperBonus());
  if (const auto& extra = rules.extraYahtzee())
    points += extra->points * std::min({open.size(), extra->limit.value_or(3), 3});
  return points;
}

double fewestStates(const Ruleset& rules, const Column& column, const ColumnState& state, BoxSet leftOut) {
  const BoxSet open = rules.derived().all - state.filled - leftOut;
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

/// How many times the tallies multiply the states. This guess errs high, since such states are slow to list.
double varietyOfTallies(const Ruleset& rules, const State& state) {
  double variety = 1;
  for (std::size_t i = 0; const AwardTally& tally : rules.derived().tallies) {
    const int lacking = tally.top() - state.tallies[i++];
    if (lacking == 0) continue;
    double span = 0;
    for (const Cell cell : rules.cells()) {
      if (state[cell.column].filled.has(cell.box) || tally.box.value_or(cell.box) != cell.box) continue;
      const std::vector<int>& possible = rules.derived().scores[cell.box].possible;
      span += !tally.box      ? possible.back() * rules.columns()[cell.column].multiplier
              : tally.isCount ? 1
                              : std::ssize(possible) - 1;
    }
    if (tally.box) span *= 1 - 1.0 / std::max(openIn(rules, state, *tally.box), 1);
    variety *= 1 + std::min<double>(span, lacking) / 2;
  }
  Ties ties;
  Couplings::tie(rules, ties);
  constexpr double kPerMemory = 8;
  for (std::size_t column = 0; column < rules.columns().size(); ++column) {
    for (const BoxSet tied : ties) variety *= (tied - state[column].filled).size() > 1 ? kPerMemory : 1;
  }
  return variety;
}

}  // namespace

double likelySpan(const Ruleset& rules, const State& state) {
  if (hasAwards(rules)) return awardsInPlay(rules, state);
  double span = 0;
  for (std::size_t column = 0; column < rules.columns().size(); ++column)
    span += static_cast<double>(likelySpan(rules, state[column])) * rules.columns()[column].multiplier;
  return span;
}

double fewestStates(const Ruleset& rules, const State& state) {
  const Ruleset::Derived& derived = rules.derived();
  double count = (1 + state[0].spare) * (hasAwards(rules) ? varietyOfTallies(rules, state) : 1);
  for (std::size_t column = 0; column < rules.columns().size(); ++column) {
    const Column& own = rules.columns()[column];
    // Across identical columns, a box in no coupling adds only a count of the columns where it is open.
    const BoxSet counted =
        derived.hasTwins && !fillsInOrder(rules, own) ? derived.all - Couplings::boxes(rules) : BoxSet();
    count *= fewestStates(rules, own, state[column], counted);
    for (const BoxId box : derived.twin[column] == column ? counted : BoxSet()) {
      int open = 0;
      for (std::size_t other = column; other < rules.columns().size(); ++other)
        open += derived.twin[other] == column && !state[other].filled.has(box) ? 1 : 0;
      count *= 1 + open;
    }
  }
  return count;
}

}  // namespace yatz
