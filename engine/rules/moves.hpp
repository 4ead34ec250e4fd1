// The legal moves of a turn, and what they score. This works on states, for code that plays millions of
// turns; yatz/turn.hpp offers the same on sheets, with reasons for what it refuses.
#pragma once

#include "engine/rules/filling.hpp"
#include "engine/rules/turn_rules.hpp"

namespace yatz {

/// The boxes that a column may fill next.
BoxSet offeredBoxes(const Ruleset& rules, const State& state, ColumnId column);

/// Whether dice may be rolled again without an announcement.
inline bool mayReroll(const Ruleset& rules, const State& state) {
  return rerollAllowed(rules, state) != Reroll::none;
}

/// Replaces the contents of `moves`. Any keeps come last, and are a prefix of the list from `keepsWithin`.
void listMoves(const Ruleset& rules, const State& state, const Roll& roll, std::vector<Move>& moves);

/// The same, with only the moves that end the turn.
void listScoringMoves(const Ruleset& rules, const State& state, const Roll& roll, std::vector<Move>& moves);

/// What writing a roll in a box does to its column.
struct Effect {
  Filling filling;
  int extraYahtzeePoints = 0;
  /// The change in the sheet's score.
  int gain = 0;
};

Effect effectOf(const Ruleset& rules, const State& state, Cell cell, const Roll& roll);

}  // namespace yatz
