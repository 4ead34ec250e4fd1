#include "engine/rules/extra_yahtzee.hpp"

#include "engine/rules/filling.hpp"

namespace yatz {

bool isJoker(const Ruleset& rules, const State& state, Dice dice) {
  if (alikeFace(dice) == 0 || !extraYahtzeeApplies(rules, state)) return false;
  const Joker joker = rules.extraYahtzee()->joker;
  return joker == Joker::free || joker == Joker::forced ||
         (joker == Joker::maximum && extraYahtzeeEarns(rules, state));
}

Placing placeExtraYahtzee(const Ruleset& rules, const State& sheet, BoxSet offered, Dice alike, int roll) {
  const ColumnState state = acrossColumns(rules, sheet);
  const Ruleset::Derived& derived = rules.derived();
  const Joker joker = rules.extraYahtzee()->joker;
  // The `maximum` and `matching` jokers always come with extra points and no limit, so `extras` tells whether
  // the Yahtzee box holds more than 0.
  if (joker == Joker::maximum) return {offered, state.extras > 0};
  const BoxSet ownBox = derived.faceBox[alikeFace(alike)] - state.filled;
  BoxSet required;
  if (joker == Joker::forced) required = offered & (ownBox.empty() ? derived.all - derived.upper : ownBox);
  for (const BoxId box : joker == Joker::matching && state.extras > 0 ? offered : BoxSet()) {
    const int points = derived.scores[box].on(roll).ordinary[derived.lattice->handId(alike)];
    if (allowedPoints(rules, state, box, points) > 0) required |= BoxSet::of(box);
  }
  return {required.empty() ? offered : required,
          (joker == Joker::free || joker == Joker::forced) && ownBox.empty()};
}

}  // namespace yatz
