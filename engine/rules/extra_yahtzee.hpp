// The rule of extra Yahtzees: once its box is filled, an all-alike roll may earn points and be a joker.
#pragma once

#include "engine/rules/coupling.hpp"

namespace yatz {

/// The sheet merged into one column, which is how this rule sees it. A box counts as filled once it is filled
/// in every column, and an extra Yahtzee earns points only if it would in every column.
inline ColumnState acrossColumns(const Ruleset& rules, const State& state) {
  ColumnState whole = state[0];
  for (std::size_t column = 1; column < rules.columns().size(); ++column) {
    whole.filled = whole.filled & state[column].filled;
    whole.extras = std::min(whole.extras, state[column].extras);
  }
  return whole;
}

/// Whether an all-alike roll is an extra Yahtzee here, which may earn points and be a joker.
inline bool extraYahtzeeApplies(const Ruleset& rules, const State& state) {
  return rules.extraYahtzee() && acrossColumns(rules, state).filled.has(rules.extraYahtzee()->box);
}
inline bool extraYahtzeeEarns(const Ruleset& rules, const State& state) {
  return state[0].extras > 0 && acrossColumns(rules, state).extras > 0;
}

/// Whether the rule of the joker decides where these dice may go, or what they score.
bool isJoker(const Ruleset& rules, const State& state, Dice dice);

/// Where an extra Yahtzee may go.
struct Placing {
  BoxSet boxes;
  bool jokerValues = false;
};

/// Narrows `offered`, the boxes that the column allows next, to those that the joker rule demands for these
/// dice. If it demands none of them, all stay allowed. `roll` is for boxes whose points vary by roll.
Placing placeExtraYahtzee(const Ruleset& rules, const State& sheet, BoxSet offered, Dice alike, int roll);

/// The state with what `placeExtraYahtzee` ignores cleared, so that states which it treats alike are equal.
inline State asJokerSees(const Ruleset& rules, const State& state) {
  State seen;
  if (rules.extraYahtzee() && rules.extraYahtzee()->joker == Joker::matching) seen[0] = state[0];
  seen[0].upper = seen[0].spare = 0;
  for (std::size_t column = 0; column < rules.columns().size(); ++column) {
    seen[column].filled = state[column].filled;
    seen[column].extras = state[column].extras;
  }
  return seen;
}

/// Whether a game is long enough to reach the limit on extra Yahtzees.
inline bool extrasRunOut(const Ruleset& rules) {
  const std::optional<int> limit = rules.extraYahtzee()->limit;
  return limit && *limit < std::ssize(rules.boxes()) - 1;
}

/// The state once an extra Yahtzee has earned its points, before its box is filled.
inline ColumnState afterExtra(const Ruleset& rules, ColumnState state) {
  if (state.extras > 0 && extrasRunOut(rules)) --state.extras;
  return state;
}

struct ExtraYahtzeeRule {
  static BoxSet boxes(const Ruleset& rules) {
    return rules.extraYahtzee() ? BoxSet::of(rules.extraYahtzee()->box) : BoxSet();
  }
  static void tie(const Ruleset& /*rules*/, Ties& /*ties*/) {}

  static void write(const Ruleset& rules, const ColumnState& /*before*/, BoxId /*box*/, Filling& filling) {
    const ExtraYahtzee& extra = *rules.extraYahtzee();
    if (filling.points > 0 && extra.points > 0) filling.next.extras = extrasRunOut(rules) ? *extra.limit : 1;
  }

  static void hold(const Ruleset& rules, BoxSet held, ColumnState& mask) {
    if (held.meets(boxes(rules))) mask.extras = UINT8_MAX;
  }
  static void settle(const Ruleset& rules, BoxSet kept, ColumnState& state) {
    if (!kept.covers(boxes(rules))) state.extras = 0;
  }

  /// With several columns, an estimate must be told whether extra Yahtzees earn points. With one, it need
  /// not: it starts from the value of the column played alone, which includes them.
  static int cases(const Ruleset& rules) {
    return rules.extraYahtzee() && rules.columns().size() > 1 ? 1 : 0;
  }
  template <class Visit>
  static void recall(const Ruleset& rules, const ColumnState& state, const Visit& visit) {
    if (state.extras > 0 && cases(rules) > 0) visit(0);
  }
};

}  // namespace yatz
