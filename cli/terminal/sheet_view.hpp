#pragma once

#include "service/words/sheet_rows.hpp"

namespace yatz {

std::string drawScorecard(const Document::Scorecard& card);

inline std::string drawSheets(const Words& words, std::span<const Sheet> sheets,
                              std::span<const std::string> names = {}) {
  return drawScorecard(scorecardOf(words, sheets, {names.begin(), names.end()}));
}

}  // namespace yatz
