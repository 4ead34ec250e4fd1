// Everything that helps a person to play well without the program.
#pragma once

#include <span>

#include "engine/rules/random.hpp"
#include "solver/card/search.hpp"
#include "solver/results/lessons.hpp"
#include "solver/store/store.hpp"

namespace yatz {

/// Nothing for a game of several columns, or one much larger than Yam's.
std::optional<Guide> findGuide(Store& store, const Rules& rules, const CardSearch& search,
                               const Context& context);

/// Each box's par, measured in trial games. Unlike `findGuide`, it works for any game.
Pars findPars(Store& store, const Rules& rules, const Context& context);

/// The best chance of at least `leastPoints` in a box in one turn, ignoring jokers and the rest of the sheet.
/// Without a roll, it is the chance before the first.
Odds oddsOf(const Ruleset& rules, BoxId box, int leastPoints, const std::optional<Roll>& roll);

/// Looks in random games for a position where the natural move is wrong; of the `wanted` kind, if one turns
/// up soon. Nothing if none is found.
std::optional<Puzzle> findPuzzle(Store& store, const Rules& rules, const std::optional<Lapse>& wanted,
                                 Random& random, const Context& context);

/// For each box of one game, its match in the other: a box that the same dice score in, or else one with its
/// id.
using BoxPairs = std::vector<std::optional<BoxId>>;
BoxPairs pairBoxes(const Ruleset& from, const Ruleset& to);

Comparison compareRules(Store& store, const std::array<Rules, 2>& rules, const Context& context);

}  // namespace yatz
