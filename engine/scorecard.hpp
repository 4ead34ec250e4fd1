// A scoresheet typed into a spreadsheet: a row for each box, and columns of points.
#pragma once

#include "engine/names.hpp"
#include "engine/text/csv.hpp"

namespace yatz {

struct Scorecard {
  struct Row {
    int line = 0;
    std::string name;
    /// Exactly one of these is set. A cell is for a name such as `down.ones`.
    std::variant<BoxId, Cell, SummaryRow> meaning;
    /// One for each heading; nothing for an empty cell.
    std::vector<std::optional<int>> points;
  };

  /// One for each column of points; empty text where the file has no header.
  std::vector<std::string> headings;
  std::vector<Row> rows;
  /// The headings of columns that hold text and no points.
  std::vector<std::string> notes;

  /// Whether the rows name boxes, and so each column of points is one column of a sheet that has several.
  bool isGrid(const Ruleset& rules) const;
  bool followsLowerBox(const Ruleset& rules, std::size_t row) const;
};

/// Takes a box's points, or the extra Yahtzees. Other rows follow from the boxes.
void writeRow(Sheet& sheet, const Scorecard::Row& row, ColumnId column, int points);

/// Nothing if no column of the table holds box names. Errors are laid at `field`.
std::optional<Scorecard> readScorecard(const Ruleset& rules, const std::vector<CsvRow>& table,
                                       const std::string& field);

/// A box's points as people write them: a number, or `-` or `x` for a box crossed out.
std::optional<int> parsePoints(std::string_view text);

}  // namespace yatz
