// The rule of the product: once its three boxes are filled, a column gains (high - low) x times.
#pragma once

#include "engine/rules/coupling.hpp"

namespace yatz {

inline int productOf(int high, int low, int times) { return std::max(high - low, 0) * times; }

/// The most that the product can earn in one column; 0 in a game without one.
inline int mostProduct(const Ruleset& rules) {
  if (!rules.product()) return 0;
  const auto [high, low, times] = *rules.product();
  return productOf(holdablePoints(rules, high).back(), holdablePoints(rules, low).front(),
                   holdablePoints(rules, times).back());
}

struct ProductRule {
  static BoxSet boxes(const Ruleset& rules) { return rules.derived().product; }
  static void tie(const Ruleset& rules, Ties& ties) { ties.push_back(boxes(rules)); }

  static void write(const Ruleset& rules, const ColumnState& before, BoxId box, Filling& filling) {
    const auto [high, low, times] = *rules.product();
    const std::vector<int>& factors = rules.derived().scores[times].possible;
    ColumnState& next = filling.next;
    const bool hasDifference = next.filled.has(high) && next.filled.has(low);
    if (box == times) {
      next.factor = std::lower_bound(factors.begin(), factors.end() - 1, filling.points) - factors.begin();
    } else if (!hasDifference) {
      next.pair = filling.points;
    } else {
      next.pair = std::max(box == high ? filling.points - before.pair : before.pair - filling.points, 0);
    }
    const bool isWhole = hasDifference && next.filled.has(times);
    if (isWhole) filling.gain += next.pair * factors[next.factor];
    // Once either side is 0, the other no longer matters.
    if (isWhole || (hasDifference && next.pair == 0) || (next.filled.has(times) && next.factor == 0))
      next.pair = next.factor = 0;
  }

  static void hold(const Ruleset& rules, BoxSet held, ColumnState& mask) {
    if (!held.meets(boxes(rules))) return;
    mask.pair = UINT16_MAX;
    mask.factor = UINT8_MAX;
  }
  static void settle(const Ruleset& rules, BoxSet kept, ColumnState& state) {
    if (!kept.covers(boxes(rules))) state.pair = state.factor = 0;
  }

  static constexpr int kFactors = 8;

  static int cases(const Ruleset& rules) { return rules.product() ? 3 * kRanks + kFactors : 0; }
  template <class Visit>
  static void recall(const Ruleset& rules, const ColumnState& state, const Visit& visit) {
    if (!rules.product()) return;
    const auto [high, low, times] = *rules.product();
    if (state.pair > 0) {
      visit(!state.filled.has(high) ? 2 * kRanks + rankIn(rules, low, state.pair)
            : state.filled.has(low) ? std::min<int>(state.pair, kRanks - 1)
                                    : kRanks + rankIn(rules, high, state.pair));
    }
    if (state.filled.has(times)) visit(3 * kRanks + std::min<int>(state.factor, kFactors - 1));
  }
};

}  // namespace yatz
