// What a card says to do, one move at a time. CardTurn computes the same for every roll at once.
#pragma once

#include "engine/rules/moves.hpp"
#include "engine/rules/scoring.hpp"
#include "solver/card/shapes.hpp"

namespace yatz {

/// All that a card's keep rules can see, apart from the dice.
class Sight {
 public:
  /// Once a box is announced, no other counts as open.
  Sight(const Ruleset& rules, const State& state, const Roll& roll);

  bool shows(const Fact& fact) const;
  bool meets(const KeepRule& rule) const;
  OpenFaces faces() const { return faces_; }

 private:
  BoxSet open_;
  OpenFaces faces_ = 0;
  int rollsLeft_;
  int turnsLeft_;
  int upperLeft_;
  bool hasBonus_;
};

inline bool hasBonus(const Ruleset& rules, const ColumnState& state) {
  return rules.upperBonus() && state.upper >= rules.upperBonus()->steps.front().threshold;
}

/// Whether a card for this game has any keeping to do.
inline bool cardRerolls(const Ruleset& rules) {
  return rules.columns()[0].kind != ColumnKind::dry &&
         (rules.rolls() > 1 || rules.lastTurnRolls() > 1 || rules.spareRolls());
}

/// The bonus is on course if this many dice of each face whose box is empty would earn it: 3 in Yahtzee.
int courseDice(const Ruleset& rules);

/// A score in a face box costs `Card::offCourse` if it is less than this. Nothing does, and this is 0, unless
/// one or two face boxes are empty and the bonus is on course but not yet earned.
int pointsToStayOnCourse(const Ruleset& rules, const ColumnState& state, BoxId box);

/// Of two states that differ only in their upper totals, a card plays both alike if this is equal.
int upperTotalSeen(const Ruleset& rules, const ColumnState& state);
/// The same for a card whose `offCourse` is 0.
inline int bonusSeen(const Ruleset& rules, const ColumnState& state) {
  return hasBonus(rules, state) ? -1 : 0;
}

/// A box's margin is its points less its par, times this weight.
int marginWeight(const Ruleset& rules, const Card& card, const ColumnState& state, BoxId box);

/// The box that beats its par by most, and the highest on the sheet of several such.
Cell cardBox(const Ruleset& rules, const Card& card, const State& state, const Roll& roll);

Move cardMove(const Ruleset& rules, const Card& card, const State& state, const Roll& roll);

}  // namespace yatz
