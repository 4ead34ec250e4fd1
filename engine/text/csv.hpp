// Tables as spreadsheets save and read them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace yatz {

struct CsvRow {
  int line = 0;
  std::vector<std::string> cells;

  /// A short row's missing cells are empty.
  std::string_view cell(std::size_t column) const {
    return column < cells.size() ? std::string_view(cells[column]) : std::string_view();
  }
};

/// The rows of decoded text, less blank ones, comments and Markdown's rules. Cells are trimmed, of emphasis
/// too. A line that starts with `#` is a row if it is split into cells, and no word follows the `#` and a
/// space. The separator is whichever of `,` `;` tab and `|` most lines use. Errors are laid at `field`.
std::vector<CsvRow> parseCsv(std::string_view text, const std::string& field);

}  // namespace yatz
