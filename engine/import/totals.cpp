// Tables of totals alone. Whether a figure can be a whole game's total is judged with the sheets.
#include <algorithm>

#include "engine/import/card.hpp"
#include "engine/import/layouts.hpp"
#include "engine/import/sheets.hpp"
#include "engine/notation/ruleset_json.hpp"
#include "engine/text/spans.hpp"
#include "engine/text/text.hpp"

namespace yatz::importer {
namespace {

/// A `total` is of the player in the column before it. One that is `headed` is of the player or the game that
/// heads it.
enum class Holds { nothing, player, occasion, rules, total, headed };

class TotalsTable {
 public:
  TotalsTable(Attempt& attempt, const Row& header, std::span<const Row> body, bool namesHead)
      : attempt_(attempt), header_(header), namesHead_(namesHead) {
    for (const Row& row : body) {
      std::vector<Entry> entries;
      for (const std::string& cell : row.cells) entries.push_back(readEntry(*attempt.rules, cell));
      const auto isLabel = [](const std::string& cell) { return termsAmong(cell).has(Term::sum, Term::standing, Term::aside, Term::won) && !isOccasion(cell); };
      const auto first = std::find_if(row.cells.begin(), row.cells.end(), [](const std::string& cell) { return !cell.empty(); });
      // Rows that sum up the others come last, and may have no label.
      const bool isSummary = (isLabel(*first) && (namesHead || !mayBeName(*first))) ||
                             (&row == &body.back() && rows_.size() > 1 && first != row.cells.begin() && entries[first - row.cells.begin()].isNumber() && isSumOfRows(entries));
      if (isSummary && rows_.empty() && !namesHead && header.cells.empty()) throw RuledOut();
      if (isSummary) attempt.skip(skippedLine(row.line, row.text()));
      if (!isSummary) rows_.emplace_back(&row, std::move(entries));
      width_ = std::max(width_, isSummary ? 0 : row.cells.size());
    }
  }

  void read(const Owner& above) {
    for (std::size_t column = 0; column < width_; ++column) holds_.push_back(holdsOf(column));
    const auto count = [&](Holds what) { return std::count(holds_.begin(), holds_.end(), what); };
    if (namesHead_ ? count(Holds::player) > 0 || count(Holds::headed) == 0 : count(Holds::headed) + count(Holds::total) == 0) throw RuledOut();
    leaveOutSums();
    // A table of standings has a total too, but of many games.
    const auto spansGames = [](const std::string& cell) { return termsOf(cell).has(Term::standing) && !termsOf(cell).has(Term::printed); };
    if (count(Holds::headed) == 0 && count(Holds::occasion) == 0 && std::any_of(header_.cells.begin(), header_.cells.end(), spansGames)) throw RuledOut();
    std::vector<std::string_view> carried(width_);
    for (const auto& [row, entries] : rows_) {
      if (row->isRagged) attempt_.fault(row->line, Message("record.ragged"));
      Owner owner = above;
      for (std::size_t column = 0; column < width_; ++column) {
        if (!row->cell(column).empty()) carried[column] = row->cell(column);
        if (holds_[column] == Holds::occasion && !mayBeName(carried[column]) && isBoxName(carried[column])) throw RuledOut();
        if (holds_[column] == Holds::occasion) takeOccasion(owner, carried[column]);
        if (holds_[column] == Holds::rules) owner.rules = builtInCalled(carried[column]);
      }
      // Where a row has several players, it is one game.
      if (namesHead_ || count(Holds::player) > 1) owner.game += '\n' + std::to_string(row->line);
      readRow(*row, entries, owner);
    }
  }

 private:
  /// A table that has boxes is a card, however badly it reads as one.
  bool isBoxName(std::string_view text) const {
    const Meaning& meaning = attempt_.meaningOf(text);
    return meaning.kind == Meaning::Kind::foreign ? !builtInCalled(text) : meaning.isBox() && !isNamesake(*attempt_.rules, meaning.box) && !isOccasion(text);
  }

  bool isSumOfRows(const std::vector<Entry>& entries) const {
    Aggregates others;
    for (const auto& row : rows_) others.add(row.second);
    return others.give(entries);
  }

  std::vector<Entry> entriesIn(std::size_t column) const {
    std::vector<Entry> entries;
    for (const auto& row : rows_) entries.push_back(column < row.second.size() ? row.second[column] : Entry());
    return entries;
  }

  Holds holdsOf(std::size_t column) {
    const std::string_view heading = header_.cell(column);
    const Terms terms = termsOf(heading);
    const Terms among = termsAmong(heading);
    int totals = 0;
    int small = 0;
    int words = 0;
    int occasions = 0;
    for (const auto& [row, entries] : rows_) {
      if (column >= entries.size() || entries[column].isBlank()) continue;
      if (entries[column].isNumber()) ++(entries[column].points >= kLeastTotal ? totals : small);
      if (!entries[column].isNumber() && !entries[column].isPoints()) ++(words + occasions < 8 && isOccasion(row->cells[column]) ? occasions : words);
    }
    if (!mayBeName(heading) && totals + small > 0 && isBoxName(heading)) throw RuledOut();
    if (totals + small + words + occasions == 0) return Holds::nothing;
    if (terms.has(Term::rules)) return Holds::rules;
    const bool isShort = mayBeName(heading) && totals > 0 && small == 0;
    if (terms.has(Term::game, Term::date) || (terms.has(Term::turn, Term::index) && !isShort)) return occasionOrNothing(column, terms);
    if (totals + small > words + occasions) {
      if (namesHead_ && isShort && !heading.empty() && !among.has(Term::points) && !isOccasion(heading)) return Holds::headed;
      if (totals == 0 && column == 0) return occasionOrNothing(column, terms);
      const bool followsPlayer = column > 0 && holds_.back() == Holds::player;
      if (among.has(Term::points, Term::sum) && !among.has(Term::standing, Term::upper, Term::lower, Term::bonus, Term::running) && totals > 0 && (followsPlayer || !namesHead_ || terms.has(Term::points, Term::sum) || among.has(Term::grand))) return Holds::total;
      if (among.isAside() || attempt_.meaningOf(heading).isKnown()) return skipped(heading);
      if (!namesHead_ && followsPlayer && !isOccasion(heading)) return Holds::total;
      if (!heading.empty() && isOccasion(heading) != namesHead_) return Holds::headed;
      // Beside a total, other figures are no part of it.
      if (!namesHead_ && (totals == 0 || std::count(holds_.begin(), holds_.end(), Holds::total) > 0)) return skipped(heading);
      if (!namesHead_ && header_.cells.empty()) return Holds::total;
      throw RuledOut();
    }
    if (occasions > 0) return Holds::occasion;
    const Row& first = *rows_[0].first;
    const bool leadsTotal = column + 1 < first.cells.size() && rows_[0].second[column + 1].points >= kLeastTotal;
    const bool scoreFollows = termsAmong(header_.cell(column + 1)).has(Term::points, Term::sum) || header_.cells.empty();
    if (among.has(Term::player) && !among.has(Term::won)) return Holds::player;
    if (leadsTotal && scoreFollows && !among.has(Term::aside, Term::remark)) return Holds::player;
    if (among.isAside()) return skipped(heading);
    const bool isFirst = std::none_of(holds_.begin(), holds_.end(), [](Holds one) { return one == Holds::player || one >= Holds::total; });
    return !isFirst ? skipped(heading) : namesHead_ ? Holds::occasion : leadsTotal || column == 0 ? Holds::player : skipped(heading);
  }

  /// In a list of players, numbers that never come again count the rows or the places.
  Holds occasionOrNothing(std::size_t column, Terms terms) const {
    std::set<std::string_view> values;
    for (const auto& row : rows_) values.insert(row.first->cell(column));
    return namesHead_ || terms.has(Term::game, Term::date) || (values.size() < rows_.size() && rows_[0].first->cell(column) == rows_[1].first->cell(column)) ? Holds::occasion : Holds::nothing;
  }

  Holds skipped(std::string_view heading) {
    if (!heading.empty()) attempt_.skip(Message("record.skipped_column", {{"text", excerpt(heading)}}));
    return Holds::nothing;
  }

  /// Beside headed columns, `Total` and `Max` sum them up. But Max may be playing.
  void leaveOutSums() {
    Aggregates plain;
    for (std::size_t column = 0; column < width_; ++column) {
      if (holds_[column] == Holds::headed && (!namesHead_ || termsOf(header_.cell(column)).empty())) plain.add(entriesIn(column));
    }
    const auto isHeaded = std::count(holds_.begin(), holds_.end(), Holds::headed) > 0;
    bool hasTotal = false;
    for (std::size_t column = 0; column < width_; ++column) {
      const std::string_view heading = header_.cell(column);
      if (holds_[column] == Holds::player) hasTotal = false;
      if (holds_[column] == Holds::total && !isHeaded && std::exchange(hasTotal, true))
        attempt_.fault(header_.line, Message("record.two_totals", {{"text", excerpt(heading)}}));
      if (holds_[column] == Holds::total ? isHeaded : holds_[column] == Holds::headed && namesHead_ && !termsOf(heading).empty() && plain.give(entriesIn(column)))
        holds_[column] = skipped(heading);
    }
  }

  void readRow(const Row& row, const std::vector<Entry>& entries, const Owner& shared) {
    const auto firstPlayer = std::find(holds_.begin(), holds_.end(), Holds::player);
    std::string_view player = row.cell(firstPlayer - holds_.begin());
    for (std::size_t column = 0; column < std::min(width_, entries.size()); ++column) {
      if (holds_[column] == Holds::player) player = row.cells[column];
      // A dash or a word stands for someone who was away.
      const bool hasDigits = row.cells[column].find_first_of("123456789") != std::string::npos;
      if (holds_[column] < Holds::total || !hasDigits) continue;
      Owner owner = shared;
      owner.player = {std::string(firstPlayer == holds_.end() ? "" : player)};
      owner.lane = attempt_.newLane();
      if (holds_[column] == Holds::headed && !namesHead_) takeOccasion(owner, header_.cell(column));
      if (holds_[column] == Holds::headed && namesHead_) owner.player = {std::string(header_.cell(column))};
      if (firstPlayer != holds_.end() && player.empty()) attempt_.fault(row.line, Message("record.whose_row"));
      if (!mayBeName(player) && isBoxName(player)) throw RuledOut();
      attempt_.deal(owner, {{row.line, "", Meaning::ofSum(SummaryRow::total), row.cells[column], entries[column]}});
    }
  }

  Attempt& attempt_;
  const Row& header_;
  bool namesHead_;
  std::vector<std::pair<const Row*, std::vector<Entry>>> rows_;
  std::size_t width_ = 0;
  std::vector<Holds> holds_;
};

void readTotals(Attempt& attempt, const Grid& grid, bool namesHead) {
  const auto holdsFigures = [&](const Row& row) {
    // A header may number its games.
    const auto isTotal = [&](const std::string& cell) { const Entry entry = readEntry(*attempt.rules, cell); return entry.isNumber() && entry.points >= kLeastTotal && (entry.points < 1900 || entry.points > 2200 || row.cells.size() > 2); };
    return !row.isComment && std::any_of(row.cells.begin(), row.cells.end(), isTotal);
  };
  const auto isWide = [](const Row& row) { return std::count_if(row.cells.begin(), row.cells.end(), [](const std::string& cell) { return !cell.empty(); }) > 1; };
  const auto startsWithFigure = [&](const Row& row) { return std::any_of(row.cells.begin() + 1, row.cells.end(), [](const std::string& cell) { return parsePoints(cell); }) && !(row.cell(1) == "1" && row.cell(2) == "2" && !holdsFigures(row)); };
  const Row none;
  const Row* header = &none;
  Owner above;
  for (auto row = grid.begin(); row != grid.end();) {
    const auto isBody = [&](const Row& one) { return holdsFigures(one) || (isWide(one) && startsWithFigure(one)); };
    if (isBody(*row)) {
      // A row with only a date in it is a game that is yet to be played.
      const auto end = std::find_if_not(row, grid.end(), isBody);
      TotalsTable(attempt, *header, spanBetween(row, end), namesHead).read(above);
      row = end;
    } else if (!row->isComment && row + 1 != grid.end() && isBody(row[1]) && (isWide(*row) ? header == &none || !isOccasion(row->cell(0)) || row->cells.size() == header->cells.size() : termsOf(row->text()).has(Term::points, Term::sum) || row->cell(0).empty())) {
      header = &*row++;
    } else {
      const std::string text = row->text();
      isOccasion(text) ? void((above = {}, takeOccasion(above, text))) : leaveOut(attempt, *row);
      ++row;
    }
  }
}

}  // namespace

void readNamesAcross(Attempt& attempt, const Grid& grid) { readTotals(attempt, grid, true); }
void readNamesDown(Attempt& attempt, const Grid& grid) { readTotals(attempt, grid, false); }

}  // namespace yatz::importer
