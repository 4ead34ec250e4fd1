// The rule of extra Yahtzees: once its box is filled, an all-alike roll may earn points and be a joker.
#pragma once

#include "engine/rules/state.hpp"

namespace yatz {

/// Whether an all-alike roll is an extra Yahtzee here, which may earn points and be a joker.
inline bool extraYahtzeeApplies(const Ruleset& rules, BoxSet filled) {
  return rules.extraYahtzee() && filled.has(rules.extraYahtzee()->box);
}

/// Where an extra Yahtzee may go.
struct Placing {
  BoxSet boxes;
  bool jokerValues = false;
};

/// Narrows the boxes that the column offers. If the joker's choice is not among them, the column's rule wins.
inline Placing placeExtraYahtzee(const Ruleset& rules, BoxSet filled, BoxSet offered, int face) {
  const Joker joker = rules.extraYahtzee()->joker;
  const BoxSet ownBox = rules.derived().faceBox[face] - filled;
  Placing placing{offered, joker != Joker::none && ownBox.empty()};
  if (joker != Joker::forced) return placing;
  const BoxSet required = offered & (ownBox.empty() ? rules.derived().all - rules.derived().upper : ownBox);
  if (!required.empty()) placing.boxes = required;
  return placing;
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

}  // namespace yatz
