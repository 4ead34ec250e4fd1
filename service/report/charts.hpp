// The report's charts, as inline SVG. The page's tables hold the same figures.
#pragma once

#include "service/words/document.hpp"
#include "service/words/words.hpp"

namespace yatz {

/// `label` names a chart for those who can't see it.
std::string lineChart(const Words& words, const Document::Chart& chart, std::string_view label);
std::string gainsChart(const Words& words, const Document::Gains& gains, std::string_view label);
std::string trendChart(const Words& words, const Document::Trend& trend);

}  // namespace yatz
