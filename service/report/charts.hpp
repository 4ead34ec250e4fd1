// The report's charts, as inline SVG. The page's tables hold the same figures.
#pragma once

#include "service/words/document.hpp"
#include "service/words/words.hpp"
#include "solver/results/review.hpp"

namespace yatz {

/// Each player's expected final score after each of their turns, with mistakes marked.
std::string expectedChart(const Words& words, const Review& review);
std::string winningChart(const Words& words, const Review& review);
/// Bars of what luck, error and the unseen did to each player's score.
std::string luckChart(const Words& words, const Review& review);
std::string trendChart(const Words& words, const Document::Trend& trend);

}  // namespace yatz
