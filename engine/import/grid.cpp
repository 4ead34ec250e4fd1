// Tables as spreadsheets and Markdown save them.
#include "engine/import/pane.hpp"

namespace yatz::importer {
namespace {

bool takeChar(Text& rest, char c) { return rest.starts_with(c) && (rest.remove_prefix(1), true); }

/// A cell in quotes may run over several lines, which `line` counts.
std::string takeCell(Text& rest, char separator, int& line) {
  std::string text;
  rest.remove_prefix(std::min(rest.find_first_not_of(' '), rest.size()));
  if (const int opened = line; takeChar(rest, '"')) {
    for (; !takeChar(rest, '"') || rest.starts_with('"'); rest.remove_prefix(1)) {
      if (rest.empty()) throw InputError("record", {atLine(opened), Message("error.csv_quote")});
      line += rest[0] == '\n' ? 1 : 0;
      text += rest[0] == '\n' ? ' ' : rest[0];
    }
  }
  for (; !rest.empty() && rest[0] != separator && rest[0] != '\n'; rest.remove_prefix(1)) text += rest[0];
  const Text plain = trim(text);
  const bool isStressed = separator == '|' && plain.size() > 2 && plain.front() == plain.back();
  return std::string(isStressed ? trimMarks(plain, "*_`~ ") : plain);
}

Grid separatedGrid(Text rest, int line, char separator) {
  Grid grid;
  for (std::size_t cells = 0; !rest.empty(); takeChar(rest, '\n'), ++line) {
    const Text whole = rest.substr(0, rest.find('\n'));
    const Text first = trim(whole.substr(0, whole.find(separator)));
    // `#,Box,Points` and `#1,Ana` are rows.
    const bool isWordy = first.find_first_of(" #", 1) == 1 && !parseWhole(first.substr(1));
    Row row{line, {}, whole.starts_with('#') && (first == trim(whole) || isWordy)};
    if (row.isComment) row.cells.emplace_back(trimMarks(whole, std::string{'#', ' ', separator}));
    const bool hasCells = !row.isComment && !isRuled(whole) && !whole.starts_with("sep=");
    if (!hasCells) rest.remove_prefix(whole.size());
    while (hasCells && (row.cells.empty() || takeChar(rest, separator))) {
      row.cells.push_back(takeCell(rest, separator, line));
      if (row.cells.size() > limits::kCsvCells) refuseSize("error.csv_cells", limits::kCsvCells);
    }
    while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
    if ((cells += row.cells.size()) > limits::kTableCells)
      refuseSize("error.too_many_cells", limits::kTableCells);
    // `Total: 573` may be typed under a table.
    if (const auto both = split(row.cell(0), ":"); row.cells.size() == 1 && both.size() == 2 &&
                                                   tokensOf(both[0])[0].is("sum grand") &&
                                                   parseWhole(both[1])) {
      row.cells = {std::string(both[0]), std::string(both[1])};
      if (!grid.empty() && grid.back().cells[0].empty()) row.cells.insert(row.cells.begin(), "");
    }
    if (!row.cells.empty()) grid.push_back(std::move(row));
  }
  return grid;
}

}  // namespace

std::string Row::text(std::size_t first, std::size_t end) const {
  std::string text;
  for (; first < std::min(end, cells.size()); ++first)
    text += (text.empty() || cells[first].empty() ? "" : ", ") + cells[first];
  return text;
}

std::vector<Grid> gridsOf(Text text, int firstLine) {
  // Programs draw their tables with box-drawing bars.
  std::string plain(text);
  for (const char* bar : {"│", "┃", "║"}) replaceAll(plain, bar, "|");
  std::vector<Text> lines;
  for (std::size_t from = 0; from < plain.size(); from += lines.back().size() + 1)
    lines.push_back(Text(plain).substr(from, plain.find('\n', from) - from));
  // The comma is tried last: where another separator is on as many lines, commas are decimal points.
  std::pair<int, char> most{0, ','};
  for (const char separator : {'\t', ';', '|', ','}) {
    const int count = countOf(lines, [&](auto line) { return findUnquoted(line, separator) < line.size(); });
    if (count > most.first) most = {count, separator};
  }
  std::vector<Grid> grids;
  if (most.first > 0) grids.push_back(separatedGrid(plain, firstLine, most.second));
  // Unless most lines have separators, try cutting at spaces too. A line's only bar does not count, since it
  // may just set the label off.
  const int barred = countOf(lines, [](Text line) { return timesIn(line, '|') == 1; });
  if (2 * (most.first - barred) > std::ssize(lines) - countOf(lines, isRuled)) return grids;
  replaceAll(plain, "|", " ");
  grids.push_back(alignedGrid(plain, firstLine));
  return grids;
}

}  // namespace yatz::importer
