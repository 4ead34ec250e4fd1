#include "engine/import/table.hpp"

namespace yatz::importer {

bool Table::repeats(std::size_t column) const {
  std::set<Text> seen;
  return count(column, [&](Text cell) { return !seen.insert(cell).second; }) > 0;
}

void Table::takeOwners(std::size_t column, Terms heading) {
  Text carried;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const Text cell = rows[i]->cell(column);
    const bool isSum = cell != carried && !mayBeName(cell) && is(cell, "sum standing");
    if (!isSum && (!cell.empty() || heading.has("state over"))) carried = cell;
    owners[i].take(heading, carried);
  }
}

std::vector<Table> tablesOf(Attempt& attempt, const Grid& grid, RowTest isHeader, RowTest isRow) {
  if (!isRow && !anyOf(grid, isHeader)) return {};
  static const Row kNone;
  std::vector<Table> tables(isRow ? 1 : 0, {&kNone});
  Owner above;
  bool isBelowRows = false;
  for (const Row& row : grid) {
    const std::string text = row.text();
    const bool isTitle = row.isComment || (row.cells.size() == 1 && !attempt.meaningOf(text).isBox() &&
                                           !attempt.entryOf(text).dice);
    if (!row.isComment && isHeader(row)) {
      tables.push_back({&row, {}, {}, row.cells.size()});
    } else if (!tables.empty() && (isRow ? isRow(row) : !isTitle)) {
      if (row.isRagged) attempt.fault(row.line, "record.ragged");
      tables.back().rows.push_back(&row);
      tables.back().owners.push_back(above);
      tables.back().width = std::max(tables.back().width, row.cells.size());
      isBelowRows = true;
    } else {
      const bool startsGame = isOccasion(text) && !(attempt.hasOrder && mentions(text, "turn"));
      if (startsGame && std::exchange(isBelowRows, false)) above = {};
      if (startsGame) above.takeOccasion(text);
      if (!startsGame || tables.empty()) attempt.leaveOut(row.line, text, row.isComment);
    }
  }
  std::erase_if(tables, [](const Table& table) { return table.rows.empty(); });
  return tables;
}

}  // namespace yatz::importer
