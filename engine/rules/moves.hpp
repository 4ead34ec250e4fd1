// The legal moves of a turn, and what they score. This works on states, for code that plays millions of
// turns; yatz/turn.hpp offers the same on sheets, with reasons for what it refuses.
#pragma once

#include "engine/rules/columns.hpp"
#include "engine/rules/filling.hpp"
#include "yatz/turn.hpp"

namespace yatz {

/// The boxes that a column may fill next.
BoxSet offeredBoxes(const Ruleset& rules, const State& state, ColumnId column);

/// Whether dice may be rolled again without an announcement.
bool mayReroll(const Ruleset& rules, const State& state);

/// Replaces the contents of `moves`. If any are keeps, they come last, and are those of `keepsWithin`.
void listMoves(const Ruleset& rules, const State& state, const Roll& roll, std::vector<Move>& moves);

/// What writing a roll in a box does to its column.
struct Outcome {
  Filling filling;
  int extraYahtzeeBonus = 0;
  /// The change in the sheet's score.
  int gain = 0;
};

Outcome outcomeOf(const Ruleset& rules, const State& state, Cell cell, Dice dice);

/// What dice score in a box on this sheet, with the joker but before the ordered pair.
int pointsFor(const Ruleset& rules, BoxSet filled, BoxId box, Dice dice);

}  // namespace yatz
