// Tables that go turn by turn.
#include "engine/import/table.hpp"
#include "engine/import/turn.hpp"

namespace yatz::importer {
namespace {

/// Whether the row heads a table of turns. `box,points` alone does not: that is a scorecard.
bool headsTurns(const Row& row) {
  constexpr std::size_t kMostColumns = 64;
  if (row.cells.size() > kMostColumns || anyOf(row.cells, parseWhole)) return false;
  std::set<Purpose> purposes{Purpose::none, Purpose::total};
  for (const std::string& cell : row.cells) purposes.insert(itemHeaded(cell).purpose);
  const bool hasDice = purposes.contains(Purpose::roll) || purposes.contains(Purpose::final) ||
                       purposes.contains(Purpose::die);
  return purposes.contains(Purpose::box) &&
         (hasDice || (purposes.contains(Purpose::points) && purposes.size() > 4));
}

std::vector<Item> columnsOf(Attempt& attempt, const Table& table) {
  std::vector<Item> columns;
  int lastRoll = 0;
  for (const std::string& heading : table.header->cells) {
    Item item = itemHeaded(heading);
    // Under `Dice 1` there may be one die, and under `Roll` the roll's number.
    const auto isGroup = [](Text cell) { return cell.size() > 1 && sheetNumber(cell).value_or(10) > 9; };
    const bool isDigits = !table.count(columns.size(), isGroup) && table.count(columns.size(), hasDigits);
    if (item.purpose == Purpose::roll && isDigits) item = {item.roll > 0 ? Purpose::die : Purpose::turn};
    // A keep with no number is of the roll before it.
    if (item.purpose == Purpose::keep && item.roll == 0) item.roll = lastRoll;
    if (item.purpose == Purpose::roll) lastRoll = item.roll;
    const auto isSame = [&](auto& other) { return other.purpose == item.purpose && other.roll == item.roll; };
    if (item.purpose > Purpose::turn && item.purpose != Purpose::die && anyOf(columns, isSame))
      attempt.fault(table.header->line, "record.column_twice", heading);
    columns.push_back(item);
  }
  return columns;
}

void readTurns(Attempt& attempt, Table& table, TurnBuilder& turn) {
  std::vector<Item> columns = columnsOf(attempt, table);
  std::map<Purpose, std::size_t> places;
  for (const Item& item : columns) places.emplace(item.purpose, &item - columns.data());
  const auto has = [&](Purpose purpose) { return places.contains(purpose); };
  const auto at = [&](const Row* row, Purpose purpose) {
    return has(purpose) ? row->cell(places[purpose]) : "";
  };
  const bool isRowPerRoll = anyOf(table.rows, [&](auto* row) {
    return (hasDigits(at(row, Purpose::roll)) || hasDigits(at(row, Purpose::die))) &&
           row != table.rows.back() && at(row, Purpose::box).empty();
  });
  attempt.hasOrder = has(Purpose::roll) || has(Purpose::final) || has(Purpose::turn) || has(Purpose::extra);
  bool hasPlayer = anyOf(table.header->cells, [](auto& cell) { return is(cell, "player"); });
  for (std::size_t i = 0; i < columns.size(); ++i) {
    const std::string& heading = table.header->cells[i];
    auto& [purpose, roll, text] = columns[i];
    attempt.numbersRolls |= isRowPerRoll || (purpose == Purpose::keep && roll > 0);
    // One column of dice, on one row a turn, has the dice that were scored.
    if (purpose == Purpose::roll && roll == 0 && !isRowPerRoll && !has(Purpose::keep))
      purpose = Purpose::final;
    if (purpose == Purpose::owner) table.takeOwners(i, termsOf(heading.substr(0, heading.find('('))));
    for (std::size_t row = 0; is(heading, "date") && row < table.rows.size(); ++row)
      table.owners[row].date = dateIn(table.rows[row]->cell(i));
    const int filled = table.count(i, [](auto cell) { return !cell.empty(); });
    if (purpose != Purpose::none || filled == 0 || is(heading, "rules")) continue;
    // A column with no role is left out only if the turns are whole without it.
    const bool isAside = mentions(heading, kAside) || mentions(heading, "date index rules roll");
    const bool isWhole = has(Purpose::points) && (hasPlayer || has(Purpose::roll) || has(Purpose::final));
    const auto isPlay = [&](Text x) { return attempt.entryOf(x).isDice() || (!isWhole && sheetNumber(x)); };
    if (!isAside && !isMisspelt(attempt, table.header->line, heading) && table.count(i, isPlay) > 0)
      attempt.fault(table.header->line, "record.unknown_column", heading);
    const bool isNames = !isAside && i < 3 && filled == std::ssize(table.rows) && !table.count(i, hasDigits);
    isNames && !std::exchange(hasPlayer, true) ? table.takeOwners(i, "player")
                                               : attempt.skip("record.skipped_column", heading);
  }
  for (const Row* const& row : table.rows) {
    if (row->cells.size() > columns.size())
      attempt.fault(row->line, {Message("record.row_too_long",
                                        {{"count", row->cells.size()}, {"width", columns.size()}})});
    std::vector<Item> items = columns;
    for (std::size_t i = 0; i < items.size(); ++i) {
      items[i].text = row->cell(i);
      // A sum may be named in any cell.
      const bool isFree = items[i].purpose <= Purpose::turn && at(row, Purpose::box).empty();
      if (isFree && attempt.senseOf(row->cell(i)).isSum()) items[i].purpose = Purpose::box;
    }
    turn.deal(table.owners[&row - table.rows.data()], std::move(items), row->line);
  }
}

}  // namespace

void readTurnTable(Attempt& attempt, const Grid& grid) {
  if (!anyOf(topOf(grid), headsTurns)) return;
  TurnBuilder turn(attempt);
  attempt.hasOrder = true;
  for (Table& table : tablesOf(attempt, grid, headsTurns)) readTurns(attempt, table, turn);
  turn.close();
}

}  // namespace yatz::importer
