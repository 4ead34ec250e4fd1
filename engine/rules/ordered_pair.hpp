// The rule of the ordered pair: the high box must hold more than the low one, or the later of them takes 0.
#pragma once

#include <optional>

#include "engine/rules/coupling.hpp"

namespace yatz {

/// Whether these points in one half of the ordered pair clash with `partner` in the other.
inline bool breaksOrder(const Ruleset& rules, BoxId box, int points, int partner) {
  if (points == 0 || partner == 0 || !rules.derived().pair.has(box)) return false;
  return box == rules.orderedPair()->high ? points <= partner : points >= partner;
}

/// How a column's points break the ordered pair, if they do.
std::optional<Message> pairClash(const Sheet& sheet, ColumnId column);

struct OrderedPairRule {
  static BoxSet boxes(const Ruleset& rules) { return rules.derived().pair; }
  static void tie(const Ruleset& rules, Ties& ties) { ties.push_back(boxes(rules)); }

  static void write(const Ruleset& rules, const ColumnState& before, BoxId /*box*/, Filling& filling) {
    filling.next.pair = before.filled.meets(boxes(rules)) ? 0 : filling.points;
  }

  static void hold(const Ruleset& rules, BoxSet held, ColumnState& mask) {
    if (held.meets(boxes(rules))) mask.pair = UINT16_MAX;
  }
  static void settle(const Ruleset& rules, BoxSet kept, ColumnState& state) {
    if (!kept.covers(boxes(rules))) state.pair = 0;
  }

  static int cases(const Ruleset& rules) { return rules.orderedPair() ? 2 * kRanks : 0; }
  template <class Visit>
  static void recall(const Ruleset& rules, const ColumnState& state, const Visit& visit) {
    if (!rules.orderedPair() || state.pair == 0) return;
    const auto [high, low] = *rules.orderedPair();
    visit(state.filled.has(high) ? kRanks + rankIn(rules, high, state.pair) : rankIn(rules, low, state.pair));
  }
};

}  // namespace yatz
