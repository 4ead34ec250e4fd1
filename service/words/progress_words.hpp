// What several games say of each player, in words.
#pragma once

#include "service/words/document.hpp"
#include "service/words/words.hpp"
#include "solver/results/habits.hpp"

namespace yatz {

/// As in the JSON: `spends-early:chance`.
std::string lapseName(const Ruleset& rules, const Lapse& lapse);
/// Nothing for a name that this game doesn't have.
std::optional<Lapse> lapseCalled(const Ruleset& rules, std::string_view name);
/// "You spend Chance too early"
std::string lapseText(const Words& words, const Ruleset& rules, const Lapse& lapse);

/// Which boxes are open, in brief.
std::string openBoxesText(const Words& words, const Sheet& sheet);

/// `names` tells the reviews apart.
Document progressDocument(const Words& words, std::span<const Review> reviews,
                          std::span<const std::string> names);

}  // namespace yatz
