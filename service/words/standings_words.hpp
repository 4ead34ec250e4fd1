// Standings and strength, in words and as JSON.
#pragma once

#include "engine/text/json.hpp"
#include "service/words/document.hpp"
#include "service/words/words.hpp"
#include "solver/results/standings.hpp"

namespace yatz {

/// The named ranges of a player's strength, strongest first. `review.class_NAME` is the word for people.
inline constexpr auto kClassNames =
    std::to_array<std::string_view>({"master", "expert", "strong", "steady", "casual", "beginner"});

/// "Ana plays like a 243 ± 2 player", with its class and trend. Empty if no game shows it.
std::string skillText(const Words& words, const std::string& name, const Skill& skill);
/// Adds `strength` and `strength_stderr`, as far as they are known.
void addSkill(Json& json, const Skill& skill);

Document::Table standingsTable(const Words& words, const League& league);
Document standingsDocument(const Words& words, std::span<const League> leagues);
/// Adds a note on what the standings leave out, and on games that they count despite slips.
void addLeftOut(Document& document, const Words& words, std::span<const Review> reviews);
Json standingsJson(std::span<const League> leagues);

inline constexpr std::string_view kStandingsHeader =
    "name,rules,games,wins,draws,mean,stderr,best,strength,strength_stderr,luck";
/// A row for each of the JSON's `players`.
std::string standingsCsv(const Json& standings);

}  // namespace yatz
