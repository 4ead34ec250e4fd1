// Tables of totals alone, with the players' names across the top or down a column.
#include "engine/import/table.hpp"
#include "engine/notation/ruleset_json.hpp"

namespace yatz::importer {
namespace {

/// What a column holds. A `total` belongs to the player named on its left. A `headed` column has totals too,
/// of the player or the game that its heading names.
enum class Holds { nothing, occasion, player, total, headed };
using enum Holds;

class TotalsTable {
 public:
  TotalsTable(Attempt& attempt, Table& table, bool namesHead)
      : attempt_(attempt), table_(table), namesHead_(namesHead) {}

  void read() {
    leaveOutSummaries();
    for (std::size_t column = 0; column < table_.width; ++column) holds_.push_back(holdsOf(column));
    const int players = timesIn(holds_, player);
    // A table of standings has a total too, but of many games.
    const auto spansGames = [](auto& cell) { return is(cell, "standing") && !is(cell, "printed"); };
    const bool isStandings = !has(occasion) && anyOf(table_.header->cells, spansGames);
    if (has(headed) ? namesHead_ && players > 0 : namesHead_ || !has(total) || isStandings) throw RuledOut();
    leaveOutSums();
    for (std::size_t column = 0; column < table_.width; ++column) {
      const bool isWords = holds_[column] == occasion || holds_[column] == player;
      if (isWords && table_.count(column, [&](Text cell) { return isBoxName(cell); }) > 0) throw RuledOut();
      if (holds_[column] == occasion)
        table_.takeOwners(column, is(heading(column), "rules") ? Terms("rules") : Terms("game"));
    }
    for (std::size_t i = 0; i < table_.rows.size(); ++i) {
      // Where a row has several players, it is one game.
      if (namesHead_ || players > 1) table_.owners[i].game += '\n' + std::to_string(table_.rows[i]->line);
      readRow(*table_.rows[i], table_.owners[i]);
    }
  }

 private:
  Text heading(std::size_t column) const { return table_.heading(column); }
  bool has(Holds what) const { return timesIn(holds_, what) > 0; }
  Mark markOf(const Row& row, std::size_t column) const {
    return {row.line, "", Sense::ofSum(), row.cell(column), attempt_.entryOf(row.cell(column))};
  }
  std::vector<Mark> marksIn(std::size_t column) const {
    std::vector<Mark> marks;
    for (const Row* row : table_.rows) marks.push_back(markOf(*row, column));
    return marks;
  }
  /// A table that has boxes is a scorecard, however badly it reads as one.
  bool isBoxName(Text text) const {
    const Sense sense = mayBeName(text) ? Sense() : attempt_.senseOf(text);
    return sense.isBox() ? !isNamesake(*attempt_.rules, sense.box) && !isOccasion(text)
                         : sense.isForeign() && !builtInCalled(text);
  }

  /// Leaves out rows that sum up the others: those whose label says so, and a last row whose figures show it.
  void leaveOutSummaries() {
    Table kept{table_.header};
    Aggregates above;
    for (const Row* const& row : table_.rows) {
      std::vector<Mark> marks;
      while (marks.size() < row->cells.size()) marks.push_back(markOf(*row, marks.size()));
      const Mark& first = *firstOf(marks, [](auto& one) { return !one.text.empty(); });
      const bool isLabelled = mentions(first.text, "sum standing aside won") && !isOccasion(first.text) &&
                              (namesHead_ || !mayBeName(first.text));
      if (isLabelled && kept.rows.empty() && table_.header->cells.empty()) throw RuledOut();
      const bool maySum = first.isNumber() ? row->cells[0].empty() : namesHead_ && !isOccasion(first.text);
      if (isLabelled || (row == table_.rows.back() && maySum && above.give(marks))) {
        attempt_.skip(skippedLine(row->line, row->text()));
        continue;
      }
      above.add(marks);
      kept.rows.push_back(row);
      kept.owners.push_back(table_.owners[&row - table_.rows.data()]);
      kept.width = std::max(kept.width, row->cells.size());
    }
    table_ = std::move(kept);
  }

  Holds holdsOf(std::size_t column) {
    const Text name = heading(column);
    const Terms among = termsAmong(name);
    const auto marks = marksIn(column);
    const int numbers = countOf(marks, &Mark::isNumber);
    const int totals = countOf(marks, [](auto& one) { return one.points() >= kLeastTotal; });
    const int words = countOf(marks, [](auto& one) { return !one.isBlank() && !one.isPoints(); });
    if ((numbers > 0 && isBoxName(name)) || anyOf(marks, [](auto& at) { return at.entry.isDice(); }))
      throw RuledOut();
    if (numbers + words == 0) return nothing;
    if (is(name, "game date rules")) return occasion;
    const bool isShort = mayBeName(name) && !name.empty() && totals == numbers && totals > 0;
    // In a list of players, numbers that never come again count the rows or the places.
    if ((is(name, "turn index") && !isShort) || (numbers > words && totals == 0 && column == 0))
      return namesHead_ || (marks.size() > 1 && marks[0].text == marks[1].text) ? occasion : nothing;
    if (numbers > words && isShort && namesHead_ && !among.has("points") && !isOccasion(name)) return headed;
    if (numbers > words) return figuresUnder(name, totals > 0);
    if (anyOf(marks, [](auto& one) { return !one.isNumber() && isOccasion(one.text); })) return occasion;
    const bool leadsTotal = markOf(*table_.rows[0], column + 1).points() >= kLeastTotal;
    const bool leadsScore =
        leadsTotal && (mentions(heading(column + 1), "points sum") || table_.header->cells.empty());
    if (among.has("player") ? !among.has("won") : leadsScore && !among.has("aside remark")) return player;
    if (among.has(kAside) || anyOf(holds_, [](Holds one) { return one >= player; })) return skipped(name);
    return namesHead_ ? occasion : leadsTotal || column == 0 ? player : skipped(name);
  }

  Holds figuresUnder(Text name, bool hasTotals) {
    const bool followsPlayer = !holds_.empty() && holds_.back() == player;
    const bool isScore =
        hasTotals && mentions(name, "points sum") && !mentions(name, "standing upper lower bonus running");
    if (isScore && (followsPlayer || !namesHead_ || is(name, "points sum") || mentions(name, "grand")))
      return total;
    if (mentions(name, kAside) || attempt_.senseOf(name).isKnown()) return skipped(name);
    // Unless one is headed `Total`, columns of figures beside the names are games, with titles such as `Jan`
    // or `Easter`.
    const auto& all = table_.header->cells;
    const bool areGames = has(player) && all.size() > 2 && hasTotals &&
                          !anyOf(all, [](auto& one) { return mentions(one, "points sum"); });
    const bool isGame = isOccasion(name) || (!namesHead_ && (areGames || is(name, "month")));
    if (!name.empty() && isGame != namesHead_) return headed;
    if (namesHead_) throw RuledOut();
    // A column of small figures is safely left out. Larger ones may be totals, so an unknown column of them
    // is a fault.
    if (!followsPlayer && hasTotals && has(total))
      attempt_.fault(table_.header->line, "record.unknown_column", name);
    if (!followsPlayer && (!hasTotals || has(total))) return skipped(name);
    return followsPlayer || table_.header->cells.empty() ? total : throw RuledOut();
  }

  Holds skipped(Text name) {
    if (!name.empty()) attempt_.skip("record.skipped_column", name);
    return nothing;
  }

  /// Leaves out columns such as `Total` or `Max` that sum up the players' columns. The figures must show it,
  /// since Max may be playing.
  void leaveOutSums() {
    Aggregates plain;
    for (std::size_t column = 0, totals = 0; column < holds_.size(); ++column) {
      Holds& holds = holds_[column];
      const bool isPlain = termsOf(heading(column)).empty();
      const bool isDerived = holds == headed && namesHead_ && (!isPlain || table_.rows.size() > 1) &&
                             plain.give(marksIn(column), heading(column));
      if (holds == headed && isPlain && !isDerived) plain.add(marksIn(column));
      if (isDerived || (holds == total && has(headed))) holds = skipped(heading(column));
      if (holds == player) totals = 0;
      if (holds == total && ++totals > 1)
        attempt_.fault(table_.header->line, "record.two_totals", heading(column));
    }
  }

  void readRow(const Row& row, const Owner& shared) {
    const Holds* first = firstOf(holds_, [](Holds one) { return one == player; });
    Text name = !first ? "" : row.cell(first - holds_.data());
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
      if (holds_[column] == player) name = row.cells[column];
      // A dash or a word stands for someone who was away.
      if (holds_[column] < total || !hasAny(row.cells[column], "123456789")) continue;
      if (first && name.empty()) attempt_.fault(row.line, "record.whose_row");
      Owner owner = shared;
      owner.take("player", name);
      if (holds_[column] == headed) owner.take(namesHead_ ? Terms("player") : Terms("game"), heading(column));
      owner.track = attempt_.newTrack();
      attempt_.deal(owner, {markOf(row, column)});
    }
  }

  Attempt& attempt_;
  Table& table_;
  bool namesHead_;
  std::vector<Holds> holds_;
};

void readTotals(Attempt& attempt, const Grid& grid, bool namesHead) {
  const auto isWide = [](auto& row) { return std::ssize(row.cells) - timesIn(row.cells, "") > 1; };
  const auto isRow = [&](auto& row) {
    const auto isTotal = [&](auto& cell) {
      const int points = attempt.entryOf(cell).points;
      return points >= kLeastTotal && (!isYear(points) || row.cells.size() > 2);
    };
    // A header may number its games.
    const bool hasFigures = isWide(row) && !(row.cell(1) == "1" && row.cell(2) == "2");
    return !row.isComment &&
           (anyOf(row.cells, isTotal) || (hasFigures && anyOf(std::span(row.cells).subspan(1), parsePoints)));
  };
  // A row with only a date in it is a game that is yet to be played.
  const auto isHeader = [&](auto& row) {
    if (&row == &grid.back() || isRow(row) || !isRow((&row)[1])) return false;
    return isWide(row) ? &row == grid.data() || !isOccasion(row.cells[0]) ||
                             row.cells.size() >= (&row)[1].cells.size() || !isRow((&row)[-1])
                       : is(row.text(), "points sum") || row.cells[0].empty();
  };
  for (Table& table : tablesOf(attempt, grid, isHeader, isRow)) TotalsTable(attempt, table, namesHead).read();
}

}  // namespace

void readNamesAcross(Attempt& attempt, const Grid& grid) { readTotals(attempt, grid, true); }
void readNamesDown(Attempt& attempt, const Grid& grid) { readTotals(attempt, grid, false); }

}  // namespace yatz::importer
