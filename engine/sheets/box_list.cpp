// Lists of boxes, as `--open` takes them.
#include <algorithm>

#include "engine/notation/names.hpp"
#include "engine/rules/derived.hpp"
#include "engine/sheets/sheet_text.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

/// The cells of a whole name: a box, a half, a column, or a column's half. None if it is no such name.
std::vector<Cell> cellsCalled(const Ruleset& rules, std::string_view name) {
  if (boxCalled(rules, name) || cellCalled(rules, name)) return {rules.cell(name)};
  const std::size_t dot = name.find('.');
  const std::optional<ColumnId> column = columnCalled(rules, name.substr(0, dot));
  const std::optional<BoxSet> boxes = column && dot == std::string_view::npos
                                          ? rules.derived().all
                                          : boxesOfPart(rules, name.substr(column ? dot + 1 : 0));
  std::vector<Cell> cells;
  std::copy_if(rules.cells().begin(), rules.cells().end(), std::back_inserter(cells), [&](Cell cell) {
    return boxes && boxes->has(cell.box) && cell.column == column.value_or(cell.column);
  });
  return cells;
}

/// The cells of names that spaces separate, though a name may contain spaces. Empty if a word is in no name.
std::vector<Cell> cellsAmong(const Ruleset& rules, std::string_view text) {
  constexpr std::size_t kMostWords = 6;
  const std::vector<std::string_view> pieces = words(text);
  std::vector<Cell> cells;
  for (std::size_t from = 0; from < pieces.size();) {
    std::vector<Cell> named;
    std::size_t to = std::min(pieces.size(), from + kMostWords) + 1;
    while (named.empty() && --to > from) {
      const std::string_view last = pieces[to - 1];
      named = cellsCalled(rules, {pieces[from].data(),
                                  static_cast<std::size_t>(last.data() + last.size() - pieces[from].data())});
    }
    if (named.empty()) return {};
    cells.insert(cells.end(), named.begin(), named.end());
    from = to;
  }
  return cells;
}

}  // namespace

std::vector<Cell> readCells(const Ruleset& rules, std::string_view text) {
  std::vector<Cell> cells;
  for (const std::string_view name : words(text, ",;\n")) {
    std::vector<Cell> named = cellsAmong(rules, name);
    if (named.empty()) named = {rules.cell(name)};
    cells.insert(cells.end(), named.begin(), named.end());
  }
  return cells;
}

}  // namespace yatz
