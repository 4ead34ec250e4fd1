// The rule of extra Yahtzees: once its box is filled, an all-alike roll may earn points and be a joker.
#pragma once

#include "engine/rules/coupling.hpp"

namespace yatz {

/// Whether an all-alike roll is an extra Yahtzee here, which may earn points and be a joker.
inline bool extraYahtzeeApplies(const Ruleset& rules, BoxSet filled) {
  return rules.extraYahtzee() && filled.has(rules.extraYahtzee()->box);
}

/// Whether the rule of the joker decides where these dice may go, or what they score.
bool isJoker(const Ruleset& rules, const ColumnState& state, Dice dice);

/// Where an extra Yahtzee may go.
struct Placing {
  BoxSet boxes;
  bool jokerValues = false;
};

/// Narrows the boxes that the column offers, for dice that score as on `roll`. If the joker's choice is not
/// among them, the column's rule wins.
Placing placeExtraYahtzee(const Ruleset& rules, const ColumnState& state, BoxSet offered, int face, int roll);

/// A state, less what `placeExtraYahtzee` does not look at.
inline ColumnState asJokerSees(const Ruleset& rules, ColumnState state) {
  state.upper = 0;
  return rules.extraYahtzee()->joker == Joker::matching ? state : ColumnState{state.filled, 0, state.extras};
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
};

}  // namespace yatz
