// The rule of awards: the score is the sum of the awards earned. This coupling spans the columns, so its
// memory (`State::tallies`) belongs to the whole sheet. A tally that can earn nothing more is set to its
// highest threshold, so that states with the same future are equal.
#pragma once

#include "engine/rules/coupling.hpp"

namespace yatz {

inline bool hasAwards(const Ruleset& rules) { return !rules.awards().empty(); }

void settleTallies(const Ruleset& rules, State& state);
/// Sets the tallies of a state that has the sheet's filled boxes.
void recallTallies(const Sheet& sheet, State& state);

/// What filling a cell earns in awards.
int awardsFor(const Ruleset& rules, const State& state, Cell cell, const Filling& filling);
/// Updates the tallies of a state whose column is already `filling.next`.
void addToTallies(const Ruleset& rules, State& state, Cell cell, const Filling& filling);

/// In how many columns a box is open.
int openIn(const Ruleset& rules, const State& state, BoxId box);
/// The total points of the awards that are neither earned nor known to be lost.
int awardsInPlay(const Ruleset& rules, const State& state);

}  // namespace yatz
