// Tables that go turn by turn.
#include <algorithm>

#include "engine/import/card.hpp"
#include "engine/import/clause.hpp"
#include "engine/import/layouts.hpp"
#include "engine/import/turn_cells.hpp"
#include "engine/text/spans.hpp"
#include "engine/text/text.hpp"

namespace yatz::importer {
namespace {

/// Titles stand above a header, but not many.
constexpr std::ptrdiff_t kRowsAboveHeader = 50;

bool hasDigits(std::string_view text) { return text.find_first_of("0123456789") != std::string_view::npos; }

/// `box,points` alone is a card.
bool headsTurns(const Row& row) {
  std::set<Slot> slots;
  for (const std::string& cell : std::span(row.cells).first(std::min<std::size_t>(row.cells.size(), 64))) slots.insert(turnCellHeaded(cell).slot);
  const bool hasDice = slots.contains(Slot::roll) || slots.contains(Slot::final) || slots.contains(Slot::die);
  return slots.contains(Slot::box) && (hasDice || (slots.contains(Slot::points) && slots.size() > 2U + slots.count(Slot::none) + slots.count(Slot::total)));
}

class TurnTable {
 public:
  TurnTable(Attempt& attempt, const Row& header, std::span<const Row> body) : attempt_(attempt), header_(header), body_(body), turn_(attempt) {
    int lastRoll = 0;
    for (std::size_t column = 0; column < header.cells.size(); ++column) {
      TurnCell cell = settled(column);
      // A keep with no number is of the roll before it.
      if (cell.slot == Slot::keep && cell.roll == 0) cell.roll = lastRoll;
      if (cell.slot == Slot::roll) lastRoll = cell.roll;
      const auto isSame = [&](const TurnCell& other) { return other.slot == cell.slot && other.roll == cell.roll; };
      if (cell.slot > Slot::turn && cell.slot != Slot::die && std::any_of(columns_.begin(), columns_.end(), isSame))
        attempt.fault(header.line, Message("record.column_twice", {{"text", excerpt(header.cells[column])}}));
      columns_.push_back(cell);
    }
    for (std::size_t column = 0; column < columns_.size(); ++column) explain(column);
    const bool isRowPerRoll = std::any_of(body.begin(), body.end() - 1, [&](const Row& row) { return at(row, Slot::box).empty() && hasDigits(std::string(at(row, Slot::roll)).append(at(row, Slot::die))); });
    attempt.numbersRolls = isRowPerRoll || (lastRoll > 0 && has(Slot::keep));
    // One column of dice, on one row a turn, has the dice that were scored.
    for (TurnCell& cell : columns_) cell.slot = cell.slot == Slot::roll && cell.roll == 0 && !isRowPerRoll && !has(Slot::keep) ? Slot::final : cell.slot;
    attempt.hasOrder = has(Slot::roll) || has(Slot::final) || has(Slot::turn) || has(Slot::extra);
  }

  void read(const Owner& above) {
    Owner owner = above;
    // A game or a name may be written once, on the first of its rows.
    std::vector<std::string_view> carried(columns_.size());
    for (const Row& row : body_) {
      if (row.cells == header_.cells) continue;
      if (row.isComment || (row.cells.size() == 1 && columns_[0].slot != Slot::box && columns_[0].slot != Slot::roll)) {
        leaveOut(attempt_, row);
        continue;
      }
      if (row.isRagged) attempt_.fault(row.line, Message("record.ragged"));
      if (row.cells.size() > columns_.size())
        attempt_.fault(row.line, Message("record.row_too_long", {{"count", row.cells.size()}, {"width", columns_.size()}}));
      Owner next = above;
      std::vector<TurnCell> cells = columns_;
      for (std::size_t i = 0; i < cells.size(); ++i) {
        cells[i].text = row.cell(i);
        // A sum may be named in any cell.
        const bool isSum = cells[i].slot <= Slot::turn && at(row, Slot::box).empty() && attempt_.meaningOf(row.cell(i)).isSum();
        if (isSum) cells.push_back({Slot::box, 0, row.cell(i)}), cells[i].text = {};
        if (i >= columns_.size()) break;
        if (!cells[i].text.empty()) carried[i] = cells[i].text;
        if (cells[i].slot == Slot::player) next.player = {std::string(carried[i])};
        if (cells[i].slot == Slot::game) takeOccasion(next, carried[i]);
        if (termsOf(header_.cells[i]).has(Term::date) && next.date.empty()) next.date = dateIn(carried[i]);
      }
      if (turn_.isOpen() && (next.player.text != owner.player.text || next.game != owner.game)) attempt_.deal(owner, {turn_.finish(0, {})});
      owner = next;
      if (auto mark = addTurnCells(attempt_, turn_, std::move(cells), row.line)) attempt_.deal(owner, {std::move(*mark)});
    }
    if (turn_.isOpen()) attempt_.deal(owner, {turn_.finish(0, {})});
  }

 private:
  bool has(Slot slot) const {
    return std::any_of(columns_.begin(), columns_.end(), [&](const TurnCell& one) { return one.slot == slot; });
  }
  std::string_view at(const Row& row, Slot slot) const {
    const auto found = std::find_if(columns_.begin(), columns_.end(), [&](const TurnCell& one) { return one.slot == slot; });
    return found == columns_.end() ? "" : row.cell(found - columns_.begin());
  }
  template <class Test>
  bool anyCell(std::size_t column, const Test& test) const {
    return std::any_of(body_.begin(), body_.end(), [&](const Row& row) { return row.cells != header_.cells && test(row.cell(column)); });
  }

  /// Under `Dice 1` there may be one die, and under `Roll` the roll's number.
  TurnCell settled(std::size_t column) const {
    const TurnCell cell = turnCellHeaded(header_.cells[column]);
    const bool hasGroups = anyCell(column, [](std::string_view text) { return text.size() > 1 && sheetNumber(text).value_or(10) > 9; });
    if (cell.slot != Slot::roll || hasGroups || !anyCell(column, hasDigits)) return cell;
    return {cell.roll > 0 ? Slot::die : Slot::none};
  }

  /// A column with no role is left out only if the turns are whole without it.
  void explain(std::size_t column) {
    const std::string& heading = header_.cells[column];
    if (columns_[column].slot != Slot::none || !anyCell(column, [](std::string_view text) { return !text.empty(); })) return;
    const Terms terms = termsAmong(heading);
    const bool isAside = terms.isAside() || terms.has(Term::date, Term::index, Term::rules, Term::roll);
    const auto isRoll = [&](std::string_view text) { return readEntry(*attempt_.rules, text).kind == Entry::Kind::dice; };
    const std::optional<std::string> meant = isAside ? std::nullopt : nearest(heading, {"player", "points", "announce", "roll1", "roll2", "roll3", "keep1", "keep2"});
    if (meant && editDistance(fold(heading), *meant) == 1)
      return attempt_.fault(header_.line, {Message(ErrorCode::unknownColumn, "error.column_unknown", {{"text", excerpt(heading)}}), Message("error.did_you_mean", {{"name", *meant}})});
    const bool holdsPoints = anyCell(column, [](std::string_view text) { return sheetNumber(text).has_value(); });
    if (!isAside && (anyCell(column, isRoll) || (holdsPoints && (!has(Slot::points) || (!has(Slot::player) && !has(Slot::roll))))))
      return attempt_.fault(header_.line, Message("record.unknown_column", {{"text", excerpt(heading)}}));
    if (!isAside && !has(Slot::player) && !anyCell(column, [](std::string_view text) { return text.empty() || hasDigits(text); }) && column < 3)
      return void(columns_[column].slot = Slot::player);
    if (!terms.has(Term::rules)) attempt_.skip(Message("record.skipped_column", {{"text", excerpt(heading)}}));
  }

  Attempt& attempt_;
  const Row& header_;
  std::span<const Row> body_;
  std::vector<TurnCell> columns_;
  TurnBuilder turn_;
};

/// The titles above a header.
Owner ownerAbove(Attempt& attempt, std::span<const Row> rows) {
  Owner owner;
  for (const Row& row : rows) {
    if (owner.date.empty()) owner.date = dateIn(row.text());
    leaveOut(attempt, row);
  }
  return owner;
}

std::optional<Clause> wholeClause(const Ruleset& rules, std::string_view text) {
  const std::vector<Token> tokens = tokensOf(firstBytes(text, limits::kDescriptionBytes));
  Cursor at(tokens);
  Clause clause = takeClause(rules, at);
  return at.done() && clause.hasBox() ? std::optional(std::move(clause)) : std::nullopt;
}

}  // namespace

void readTurnTable(Attempt& attempt, const Grid& grid) {
  const auto end = grid.begin() + std::min(std::ssize(grid), kRowsAboveHeader);
  const auto header = std::find_if(grid.begin(), end, headsTurns);
  if (header == end || header + 1 == grid.end()) return;
  TurnTable(attempt, *header, spanBetween(header + 1, grid.end())).read(ownerAbove(attempt, spanBetween(grid.begin(), header)));
}

void readRounds(Attempt& attempt, const Grid& grid) {
  const auto end = grid.begin() + std::min(std::ssize(grid), kRowsAboveHeader);
  const auto first = std::find_if(grid.begin(), end, [&](const Row& row) {
    return std::any_of(row.cells.begin(), row.cells.end(), [&](const std::string& cell) {
      const std::optional<Clause> clause = wholeClause(*attempt.rules, cell);
      return clause && (clause->score.points || !clause->steps.empty());
    });
  });
  if (first == end || first == grid.begin() || first[-1].cell(0).ends_with(':') || first->cells.size() < 2 || first[-1].cells.size() < first->cells.size()) return;
  const Row& header = first[-1];
  Owner owner = ownerAbove(attempt, spanBetween(grid.begin(), first - 1));
  TurnBuilder turn(attempt);
  for (const Row& row : spanBetween(first, grid.end())) {
    const Meaning& sum = attempt.meaningOf(row.cell(0));
    for (std::size_t column = sum.isSum() ? 1 : 0; column < row.cells.size() && row.cells != header.cells; ++column) {
      const std::string& text = row.cells[column];
      const bool isPlayers = !header.cell(column).empty() && !termsOf(header.cell(column)).has(Term::turn, Term::remark, Term::date) && header.cell(column) != "#";
      if (text.empty() || (!isPlayers && (column == 0 || termsOf(header.cell(column)).has(Term::remark)))) continue;
      owner.player = {std::string(header.cell(column))};
      const std::optional<Clause> clause = isPlayers ? wholeClause(*attempt.rules, text) : std::nullopt;
      if (sum.isSum() && isPlayers) {
        attempt.deal(owner, {{row.line, row.cell(0), sum, text, readEntry(*attempt.rules, text)}});
      } else if (clause) {
        for (const Step& step : clause->steps) turn.add(row.line, step);
        Score score = clause->score;
        if (clause->hasDash && !score.points) score.points = 0;
        score.isTurn = true;
        attempt.deal(owner, {turn.finish(row.line, score)});
      } else {
        attempt.fault(row.line, Message("record.unexplained", {{"text", excerpt(text)}}));
      }
    }
  }
  attempt.hasOrder = true;
}

}  // namespace yatz::importer
