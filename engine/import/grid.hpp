// Text as rows of cells.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace yatz::importer {

struct Row {
  int line = 0;
  /// Trimmed, of Markdown's emphasis too. The last is not empty.
  std::vector<std::string> cells;
  /// It has fewer cells than other rows, and nothing shows which columns they are in.
  bool isRagged = false;
  /// It starts with `#`, and is one cell. It may be a title, but is never play.
  bool isComment = false;
  /// Only spaces part its cells, so a label may have swallowed its points.
  bool isTyped = false;

  /// A short row's missing cells are empty.
  std::string_view cell(std::size_t column) const {
    return column < cells.size() ? std::string_view(cells[column]) : std::string_view();
  }
  /// Its cells that hold something, joined.
  std::string text() const;
};

/// Without blank rows and ruled lines.
using Grid = std::vector<Row>;

/// Each way to cut the text into cells: at whichever of `,` `;` `|` and tab most lines have, or at spaces.
/// Throws InputError past the limits, and for a quote that is never closed.
std::vector<Grid> gridsOf(std::string_view text, int firstLine);

/// For lines with spaces between their cells.
Grid alignedGrid(std::string_view text, int firstLine);

/// Whether the line has no letter, digit or die in it.
bool isRuled(std::string_view line);

}  // namespace yatz::importer
