// The rows of a scoresheet, in the one order that the terminal, the reports and the page all draw.
#pragma once

#include "service/words/document.hpp"
#include "service/words/words.hpp"

namespace yatz {

struct SheetRow {
  /// `upper` is the sum of the face boxes, `extra` the points for extra Yahtzees, and `spare` the stock.
  enum class Kind { box, product, upper, bonus, extra, spare, total };
  Kind kind;
  std::string label;
  /// Only for a box.
  BoxId box = 0;
};

std::vector<SheetRow> sheetRows(const Words& words, const Ruleset& rules);

/// Sheets of one game, in as many tables as it takes for each to fit a phone. `names` may be empty.
std::vector<Document::Table> sheetTables(const Words& words, std::span<const Sheet> sheets,
                                         std::span<const std::string> names = {});

/// A scoresheet to print.
Document blankSheet(const Words& words, const Ruleset& rules);

}  // namespace yatz
