// A review as a document, and the sentences, tables and charts that it is made of. All of it is `printable`,
// and none is marked up.
#pragma once

#include "engine/import/import.hpp"
#include "service/words/document.hpp"
#include "service/words/words.hpp"
#include "solver/results/habits.hpp"
#include "solver/results/review.hpp"

namespace yatz {

/// As in the JSON. `review.grade_NAME` is the word for people.
std::string gradeName(Grade grade);
std::string misplayName(Misplay misplay);

/// The player's name, or "You" or "Player 2" where the record gives none.
std::string playerName(const Words& words, const Review& review, std::size_t player);

/// Who won and who played best; for one player, how the score came about.
std::vector<std::string> verdict(const Words& words, const Review& review);
/// How far to trust the figures.
std::vector<std::string> reviewNotes(const Words& words, const Review& review);

/// The reason, with its line and player.
std::string slipSentence(const Words& words, const Review& review, const Slip& slip);
/// How the slips were counted, and under which other rules there would be none.
std::string slipsOutcome(const Words& words, const Review& review);
/// "33 decisions: 2 blunders, 1 mistake."
std::string decisionTally(const Words& words, const PlayerReview& player);

/// A row of figures for each player.
Document::Table summaryTable(const Words& words, const Review& review);
/// For a paper scorecard: each box beside its mean under best play.
Document::Table boxTable(const Words& words, const Review& review);

/// Bars for what luck, errors and unrecorded play added to each player's score, or took from it.
Document::Bars luckBars(const Words& words, const Review& review);
/// Each player's expected final score after each of their turns, with mistakes marked.
Document::Chart expectedChart(const Words& words, const Review& review);
/// Each player's chance of winning through the game, with the turning points marked.
Document::Chart winningChart(const Words& words, const Review& review);
/// What moved each player's chance of winning.
Document::Table chancesTable(const Words& words, const Review& review);
std::string turningPointText(const Words& words, const Review& review, const TurningPoint& point);

/// How the file was read: the game, the players, the level of detail, and what was assumed.
/// `skippedSentences` says what was left out.
std::vector<std::string> readingSentences(const Words& words, const Review& review);
/// What the importer left out, each with its line number or 0. A long list is cut short.
std::vector<std::pair<int, std::string>> skippedSentences(const Words& words, const Review& review);

/// Whether these are too many scorecards to show each in full.
bool isLongHistory(std::span<const Review> reviews);
/// As `readingSentences`, for all of them at once.
std::vector<std::string> historySentences(const Words& words, std::span<const Review> reviews);
/// A heading row, then a row for each sheet.
std::vector<std::vector<std::string>> historyRows(const Words& words, std::span<const Review> reviews,
                                                  std::span<const std::string> names);

/// What tells the games of one file apart: the file's name, if any, and the game's title or number.
std::vector<std::string> gameNames(const Words& words, const std::string& file,
                                   std::span<const Review> reviews);

Document reviewDocument(const Words& words, const Review& review);

/// Each game in full, then each player's habits. `names` names each review.
Document reviewsDocument(const Words& words, std::span<const Review> reviews,
                         std::span<const std::string> names);

/// The same, unless they are so many scorecards that each gets only a line.
Document briefDocument(const Words& words, std::span<const Review> reviews,
                       std::span<const std::string> names);

/// The JSON name of each kind of mistake, in the order of Lapse::Kind.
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

/// Which roll it is, which boxes are open, and the points on which a bonus depends.
std::string positionText(const Words& words, const Sheet& sheet, const Roll& roll);

/// `names` tells the reviews apart.
Document progressDocument(const Words& words, std::span<const Review> reviews,
                          std::span<const std::string> names);

}  // namespace yatz
