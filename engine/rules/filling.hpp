// Filling one box: where the upper bonus, the ordered pair and extra Yahtzees each take effect.
#pragma once

#include <algorithm>

#include "engine/rules/extra_yahtzee.hpp"
#include "engine/rules/ordered_pair.hpp"
#include "engine/rules/upper_bonus.hpp"

namespace yatz {

/// What filling one box does to its column, before the column's multiplier.
struct Filling {
  ColumnState next;
  int points = 0;  // as written in the box
  int upperBonus = 0;
  bool reachesBonus = false;
  int gain = 0;  // the change in the column's total
};

/// Writes `points` as they are, whatever the ordered pair says.
[[gnu::always_inline]] inline Filling writePoints(const Ruleset& rules, ColumnState state, BoxId box,
                                                  int points) {
  const Ruleset::Derived& derived = rules.derived();
  Filling result{state, points};
  result.next.filled |= BoxSet::of(box);
  if (derived.pair.has(box)) result.next.pair = (derived.pair & state.filled).empty() ? points : 0;
  if (const auto& bonus = rules.upperBonus(); bonus && derived.upper.has(box)) {
    const int total = state.upper + points;
    result.upperBonus = upperBonusFor(*bonus, total) - upperBonusFor(*bonus, state.upper);
    result.reachesBonus = state.upper < bonus->threshold && total >= bonus->threshold;
    result.next.upper = std::min(total, bonus->threshold);
  }
  if (const auto& extra = rules.extraYahtzee();
      extra && box == extra->box && points > 0 && extra->points > 0) {
    result.next.extras = extrasRunOut(rules) ? *extra->limit : 1;
  }
  result.gain = (rules.boxes()[box].subtract ? -points : points) + result.upperBonus;
  return result;
}

/// Fills a box with dice that score `points` there.
[[gnu::always_inline]] inline Filling fill(const Ruleset& rules, ColumnState state, BoxId box, int points) {
  return writePoints(rules, state, box, breaksOrder(rules, box, points, state.pair) ? 0 : points);
}

}  // namespace yatz
