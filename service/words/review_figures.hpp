// A review's tables and charts.
#pragma once

#include "service/words/document.hpp"
#include "service/words/words.hpp"
#include "solver/results/review.hpp"

namespace yatz {

/// A row of figures for each player.
Document::Table summaryTable(const Words& words, const Review& review);
/// For a paper scorecard: each box beside its mean under best play.
Document::Table boxTable(const Words& words, const Review& review);

/// What luck, error and the unseen did to each player's score.
Document::Bars luckBars(const Words& words, const Review& review);
/// Each player's expected final score after each of their turns, with mistakes marked.
Document::Chart expectedChart(const Words& words, const Review& review);
Document::Chart winningChart(const Words& words, const Review& review);

}  // namespace yatz
