// What several games say of each player, in words.
#pragma once

#include "service/words/document.hpp"
#include "service/words/words.hpp"
#include "solver/results/habits.hpp"

namespace yatz {

/// By Lapse::Kind.
inline constexpr auto kLapseNames = std::to_array<std::string_view>(
    {"spends-early", "settles-low", "skips-upper", "fears-zero", "wrong-box", "crosses-out", "stops-early",
     "rolls-on", "chases-run", "passes-run", "keeps-pairs", "breaks-pairs", "keeps-odd", "filled-face",
     "low-face", "high-face", "drops-useful", "other-keep", "announcement"});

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
