// Tables that go turn by turn.
#include "engine/import/table.hpp"
#include "engine/import/turn.hpp"

namespace yatz::importer {
namespace {

/// `box,points` alone is a card.
bool headsTurns(const Row& row) {
  constexpr std::size_t kMostColumns = 64;
  if (row.cells.size() > kMostColumns || anyOf(row.cells, parseWhole)) return false;
  std::set<Slot> slots{Slot::none, Slot::total};
  for (const std::string& cell : row.cells) slots.insert(itemHeaded(cell).slot);
  const bool hasDice = slots.contains(Slot::roll) || slots.contains(Slot::final) || slots.contains(Slot::die);
  return slots.contains(Slot::box) && (hasDice || (slots.contains(Slot::points) && slots.size() > 4));
}

std::vector<Item> columnsOf(Attempt& attempt, const Table& table) {
  std::vector<Item> columns;
  int lastRoll = 0;
  for (const std::string& heading : table.header->cells) {
    Item item = itemHeaded(heading);
    // Under `Dice 1` there may be one die, and under `Roll` the roll's number.
    const auto isGroup = [](std::string_view cell) {
      return cell.size() > 1 && sheetNumber(cell).value_or(10) > 9;
    };
    if (item.slot == Slot::roll && table.count(columns.size(), isGroup) == 0 &&
        table.count(columns.size(), hasDigits) > 0)
      item = {item.roll > 0 ? Slot::die : Slot::turn};
    // A keep with no number is of the roll before it.
    if (item.slot == Slot::keep && item.roll == 0) item.roll = lastRoll;
    if (item.slot == Slot::roll) lastRoll = item.roll;
    const auto isSame = [&](const Item& other) { return other.slot == item.slot && other.roll == item.roll; };
    if (item.slot > Slot::turn && item.slot != Slot::die && anyOf(columns, isSame))
      attempt.fault(table.header->line, {about("record.column_twice", heading)});
    columns.push_back(item);
  }
  return columns;
}

void readTurns(Attempt& attempt, Table& table, TurnBuilder& turn) {
  std::vector<Item> columns = columnsOf(attempt, table);
  const auto placeOf = [&](Slot slot) {
    return static_cast<std::size_t>(
        std::find_if(columns.begin(), columns.end(), [&](auto& one) { return one.slot == slot; }) -
        columns.begin());
  };
  const auto has = [&](Slot slot) { return placeOf(slot) < columns.size(); };
  const bool isRowPerRoll = anyOf(table.rows, [&](const Row* row) {
    const bool hasDice =
        hasDigits(row->cell(placeOf(Slot::roll))) || hasDigits(row->cell(placeOf(Slot::die)));
    return hasDice && row != table.rows.back() && row->cell(placeOf(Slot::box)).empty();
  });
  attempt.hasOrder = has(Slot::roll) || has(Slot::final) || has(Slot::turn) || has(Slot::extra);
  bool hasPlayer = anyOf(table.header->cells, [](const std::string& cell) { return is(cell, "player"); });
  for (std::size_t i = 0; i < columns.size(); ++i) {
    const std::string& heading = table.header->cells[i];
    auto& [slot, roll, text] = columns[i];
    attempt.numbersRolls = attempt.numbersRolls || isRowPerRoll || (slot == Slot::keep && roll > 0);
    // One column of dice, on one row a turn, has the dice that were scored.
    if (slot == Slot::roll && roll == 0 && !isRowPerRoll && !has(Slot::keep)) slot = Slot::final;
    if (slot == Slot::owner) table.takeOwners(i, termsOf(heading.substr(0, heading.find('('))));
    if (is(heading, "date") && table.owners[0].date.empty())
      table.owners[0].date = dateIn(table.rows[0]->cell(i));
    const int filled = table.count(i, [](auto cell) { return !cell.empty(); });
    if (slot != Slot::none || filled == 0 || is(heading, "rules")) continue;
    // A column with no role is left out only if the turns are whole without it.
    const bool isAside = mentions(heading, kAside) || mentions(heading, "date index rules roll");
    const bool isWhole = has(Slot::points) && (hasPlayer || has(Slot::roll) || has(Slot::final));
    const auto isPlay = [&](auto cell) {
      return attempt.entryOf(cell).isDice() || (!isWhole && sheetNumber(cell));
    };
    if (!isAside && !isMisspelt(attempt, table.header->line, heading) && table.count(i, isPlay) > 0)
      attempt.fault(table.header->line, {about("record.unknown_column", heading)});
    const bool isNames =
        !isAside && i < 3 && filled == std::ssize(table.rows) && table.count(i, hasDigits) == 0;
    isNames && !std::exchange(hasPlayer, true) ? table.takeOwners(i, "player")
                                               : attempt.skip(about("record.skipped_column", heading));
  }
  for (const Row* const& row : table.rows) {
    if (row->cells.size() > columns.size())
      attempt.fault(row->line, {Message("record.row_too_long",
                                        {{"count", row->cells.size()}, {"width", columns.size()}})});
    std::vector<Item> items = columns;
    for (std::size_t i = 0; i < items.size(); ++i) {
      items[i].text = row->cell(i);
      // A sum may be named in any cell.
      if (items[i].slot <= Slot::turn && row->cell(placeOf(Slot::box)).empty() &&
          attempt.meaningOf(row->cell(i)).isSum())
        items[i].slot = Slot::box;
    }
    turn.deal(table.owners[&row - table.rows.data()], std::move(items), row->line);
  }
}

}  // namespace

void readTurnTable(Attempt& attempt, const Grid& grid) {
  // Titles stand above the first header, but not many.
  if (!anyOf(std::span(grid).first(std::min<std::size_t>(grid.size(), 50)), headsTurns)) return;
  TurnBuilder turn(attempt);
  attempt.hasOrder = true;
  for (Table& table : tablesOf(attempt, grid, headsTurns)) readTurns(attempt, table, turn);
  turn.close();
}

void readRounds(Attempt& attempt, const Grid& grid) {
  const auto isTurn = [&](const std::string& cell) {
    return wholeClause(*attempt.rules, cell).value_or(Clause()).hasFigures();
  };
  const auto top = std::span(grid).first(std::min<std::size_t>(grid.size(), 50));
  const Row* first = firstOf(top, [&](const Row& row) { return anyOf(row.cells, isTurn); });
  if (first == nullptr || first == grid.data() || first->cells.size() < 2) return;
  const Row& header = first[-1];
  if (header.cells[0].ends_with(':') || header.cells.size() < first->cells.size()) return;
  TurnBuilder turn(attempt);
  attempt.hasOrder = true;
  for (Table& table : tablesOf(attempt, grid, [&](const Row& row) { return row.cells == header.cells; })) {
    for (const Row* const& row : table.rows) {
      const Meaning& sum = attempt.meaningOf(row->cells[0]);
      for (std::size_t i = sum.isSum() ? 1 : 0; i < row->cells.size(); ++i) {
        const std::string& text = row->cells[i];
        const bool isPlayers =
            !header.cell(i).empty() && header.cell(i) != "#" && !is(header.cell(i), "turn remark date");
        if (text.empty() || (!isPlayers && (i == 0 || is(header.cell(i), "remark")))) continue;
        Owner& owner = table.owners[&row - table.rows.data()];
        owner.take("player", header.cell(i));
        std::optional<Clause> clause = wholeClause(*attempt.rules, text);
        if (!isPlayers || (!clause && !sum.isSum())) attempt.unexplained(row->line, text);
        if (sum.isSum()) attempt.deal(owner, {{row->line, row->cells[0], sum, text, attempt.entryOf(text)}});
        if (sum.isSum() || !clause) continue;
        for (const Step& step : clause->steps) turn.add(row->line, step);
        if (clause->hasDash && !clause->points) clause->points = 0;
        attempt.deal(owner, {turn.finish(row->line, *clause, true)});
      }
    }
  }
}

}  // namespace yatz::importer
