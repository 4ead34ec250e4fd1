// A scoresheet typed into a spreadsheet: a row for each box, and columns of points.
#pragma once

#include "engine/notation/names.hpp"
#include "engine/text/csv.hpp"

namespace yatz {

struct Scorecard {
  /// A cell is for a name such as `down.ones`.
  using Meaning = std::variant<BoxId, Cell, SummaryRow>;
  struct Row {
    int line = 0;
    std::string name;
    Meaning meaning;
    /// One for each heading; nothing for an empty cell.
    std::vector<std::optional<int>> points;
  };

  /// One for each column of points; empty text where the file has no header.
  std::vector<std::string> headings;
  std::vector<Row> rows;
  /// The titles, captions and columns of notes.
  std::vector<Message> skipped;

  /// Whether the rows name boxes, and so each column of points is one column of a sheet that has several.
  bool isGrid(const Ruleset& rules) const;
  bool followsLowerBox(const Ruleset& rules, std::size_t row) const;
};

/// Takes a box's points, or the extra Yahtzees. Other rows follow from the boxes.
void writeRow(Sheet& sheet, const Scorecard::Row& row, ColumnId column, int points);

/// The player and the column of a heading such as `down`, or `Ana down`.
std::pair<std::string, ColumnId> splitGridHeading(const Ruleset& rules, std::string_view heading);

/// Nothing if no column of the table holds box names.
std::optional<Scorecard> readScorecard(const Ruleset& rules, const std::vector<CsvRow>& table);

/// Says that a row was left out.
Message skippedRow(const CsvRow& row);

/// A box's points as people write them: a number, or `-` or `x` for a box crossed out.
std::optional<int> parsePoints(std::string_view text);

}  // namespace yatz
