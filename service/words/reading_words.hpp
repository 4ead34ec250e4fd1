// How a file was read, and a history of scorecards in brief.
#pragma once

#include "service/words/words.hpp"
#include "solver/results/review.hpp"

namespace yatz {

/// The game, the players and the level of detail; then what was assumed. What was left out is apart, in
/// `skippedSentences`.
std::vector<std::string> readingSentences(const Words& words, const Review& review);
/// Each with its line, or 0. A long list is cut short.
std::vector<std::pair<int, std::string>> skippedSentences(const Words& words, const Review& review);

/// Whether these are too many scorecards to show each in full.
bool isLongHistory(std::span<const Review> reviews);
/// As `readingSentences`, for all of them at once.
std::vector<std::string> historySentences(const Words& words, std::span<const Review> reviews);
/// A heading row, then a row for each sheet.
std::vector<std::vector<std::string>> historyRows(const Words& words, std::span<const Review> reviews,
                                                  std::span<const std::string> names);
/// A heading row, then each player's finished games, their mean and their best.
std::vector<std::vector<std::string>> standingRows(const Words& words, std::span<const Review> reviews);

/// What tells the games of one file apart: the file's name, if any, and the game's title or number.
std::vector<std::string> gameNames(const Words& words, const std::string& file,
                                   std::span<const Review> reviews);

}  // namespace yatz
