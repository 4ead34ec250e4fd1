// The sentences of a review. All of it is `printable`, and none is marked up.
#pragma once

#include "service/words/words.hpp"
#include "solver/results/review.hpp"

namespace yatz {

/// As in the JSON. `review.grade_NAME` is the word for people.
std::string gradeName(Grade grade);
std::string faultName(Fault fault);

/// A stand-in where the record gives none.
std::string playerName(const Words& words, const Review& review, std::size_t player);

/// Who won and who played best; for one player, how the score came about.
std::vector<std::string> verdict(const Words& words, const Review& review);
/// How far to trust the figures.
std::vector<std::string> reviewNotes(const Words& words, const Review& review);

/// The reason, with its line and player.
std::string slipSentence(const Words& words, const Review& review, const Slip& slip);
/// What became of the slips, and which other rules would fit.
std::string slipsOutcome(const Words& words, const Review& review);
/// That a record fits these built-in games.
Message fitsMessage(const std::vector<std::string>& names);
/// "33 decisions: 2 blunders, 1 mistake."
std::string decisionTally(const Words& words, const PlayerReview& player);

}  // namespace yatz
