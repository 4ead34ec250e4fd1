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

/// For any game.
Pars findPars(Store& store, const Rules& rules, const Context& context);

/// With no joker and no sheet. Without a roll, from before the first.
Odds oddsOf(const Ruleset& rules, BoxId box, int leastPoints, const std::optional<Roll>& roll);

/// From games that the seed decides; of the wanted kind, if one turns up soon. Nothing if the game leaves no
/// room for such a mistake.
std::optional<Puzzle> findPuzzle(Store& store, const Rules& rules, const std::optional<Lapse>& wanted,
                                 Random& random, const Context& context);

/// For each box of one game, its like in the other: one that the same dice score in, or else one with its id.
using BoxPairs = std::vector<std::optional<BoxId>>;
BoxPairs pairBoxes(const Ruleset& from, const Ruleset& to);

Comparison compareRules(Store& store, const std::array<Rules, 2>& rules, const Context& context);

}  // namespace yatz
