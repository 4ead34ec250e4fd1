#include "yatz/sheet.hpp"

#include <algorithm>
#include <numeric>

#include "engine/rules/filling.hpp"
#include "engine/rules/labels.hpp"
#include "engine/rules/lawful.hpp"
#include "engine/rules/turn_rules.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/spans.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

/// Ascending numbers as text such as "0, 5-30".
std::string ranges(std::span<const int> numbers) {
  std::vector<std::string> pieces;
  for (std::size_t first = 0; first < numbers.size();) {
    std::size_t last = first;
    while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1) ++last;
    pieces.push_back(std::to_string(numbers[first]) +
                     (last > first ? "-" + std::to_string(numbers[last]) : ""));
    first = last + 1;
  }
  return join(pieces);
}

void checkOrderOfFilling(const Sheet& sheet, ColumnId column) {
  const Ruleset& rules = *sheet.rules();
  BoxSet filled;
  for (const BoxId box : rules.derived().all) {
    if (sheet.isFilled({column, box})) filled |= BoxSet::of(box);
  }
  for (BoxSet reached; reached != filled;) {
    const BoxSet next = nextBoxes(rules, rules.columns()[column], reached);
    if ((next & filled).empty()) {
      throw InputError("sheet", Message(ErrorCode::badSheet, "error.sheet_gap",
                                        {{"box", asCell(rules, {column, (filled - reached).top()})},
                                         {"other", asCell(rules, {column, next.top()})}}));
    }
    reached |= next & filled;
  }
}

}  // namespace

std::optional<Message> whyShut(const Sheet& sheet, Cell cell) {
  const Ruleset& rules = *sheet.rules();
  if (!rules.boxes()[cell.box].after || sheet.points(cell).value_or(0) == 0) return std::nullopt;
  const Cell gate{cell.column, *rules.boxes()[cell.box].after};
  if (sheet.isFilled(gate) && sheet.points(gate) != 0) return std::nullopt;
  return Message(ErrorCode::badSheet, "error.sheet_after",
                 {{"box", asCell(rules, cell)}, {"other", asCell(rules, gate)}});
}

std::optional<Message> whyNoExtras(const Sheet& sheet) {
  const Ruleset& rules = *sheet.rules();
  const auto& extra = rules.extraYahtzee();
  if (!extra) return Message(ErrorCode::badSheet, "error.sheet_no_extras");
  for (ColumnId column = 0; column < std::ssize(rules.columns()); ++column) {
    if (sheet.points({column, extra->box}).value_or(0) == 0)
      return Message(ErrorCode::badSheet, "error.sheet_no_first",
                     {{"box", asCell(rules, {column, extra->box})}});
    int laterTurns = -1;
    for (const BoxId box : rules.derived().all) laterTurns += sheet.isFilled({column, box}) ? 1 : 0;
    const int most = std::min(laterTurns, extra->limit.value_or(laterTurns));
    if (sheet.extraYahtzees(column) < 0 || sheet.extraYahtzees(column) > most)
      return Message(ErrorCode::badSheet, "error.sheet_extras",
                     {{"count", sheet.extraYahtzees(column)}, {"most", most}});
  }
  return std::nullopt;
}

Sheet::Sheet(Rules rules)
    : rules_(std::move(rules)), spareRolls_(rules_->spareRolls().value_or(SpareRolls()).start) {
  for (auto& column : cells_) column.fill(kOpen);
}

int Sheet::turnsLeft() const {
  int open = 0;
  for (const Cell cell : rules_->cells()) open += isFilled(cell) ? 0 : 1;
  return open;
}

int Sheet::upperTotal(ColumnId column) const {
  int total = unlistedUpper_.at(column);
  for (const BoxId box : rules_->derived().upper) total += points({column, box}).value_or(0);
  return total;
}

int Sheet::upperBonus(ColumnId column) const {
  return rules_->upperBonus() ? upperBonusFor(*rules_->upperBonus(), upperTotal(column)) : 0;
}

int Sheet::extraYahtzeePoints(ColumnId column) const {
  return rules_->extraYahtzee() ? extraYahtzees(column) * rules_->extraYahtzee()->points : 0;
}

int Sheet::product(ColumnId column) const {
  if (!rules_->product()) return 0;
  const auto [high, low, times] = *rules_->product();
  if (!points({column, high}) || !points({column, low}) || !points({column, times})) return 0;
  return productOf(at({column, high}), at({column, low}), at({column, times}));
}

int Sheet::columnTotal(ColumnId column) const {
  int total = unlistedUpper_.at(column) + upperBonus(column) + product(column) + extraYahtzeePoints(column);
  for (const BoxId box : rules_->derived().all) {
    total += points({column, box}).value_or(0) * rules_->derived().weight[box];
  }
  return total * rules_->columns().at(column).multiplier;
}

int Sheet::extraYahtzees() const { return std::accumulate(extraYahtzees_.begin(), extraYahtzees_.end(), 0); }

int Sheet::total() const {
  int total = hasAwards(*rules_) ? 0 : unlistedScore_;
  for (std::size_t column = 0; column < rules_->columns().size(); ++column) total += columnTotal(column);
  return total;
}

int Sheet::progress(const Award& award) const {
  if (!award.box) return total();
  int figure = 0;
  for (ColumnId column = 0; column < std::ssize(rules_->columns()); ++column) {
    const int held = points({column, *award.box}).value_or(0);
    figure += award.isCount ? std::min(held, 1) : held;
  }
  return figure;
}

int Sheet::score() const {
  if (!hasAwards(*rules_)) return total();
  int score = unlistedScore_;
  for (const Award& award : rules_->awards()) score += progress(award) >= award.threshold ? award.points : 0;
  return score;
}

std::optional<Message> unholdable(const Ruleset& rules, Cell cell, int points) {
  if (canHold(rules, cell, points)) return std::nullopt;
  return Message(
      ErrorCode::impossiblePoints, "error.sheet_points",
      {{"box", asCell(rules, cell)}, {"points", points}, {"possible", ranges(holdablePoints(rules, cell))}});
}

void Sheet::write(Cell cell, int points) {
  if (cell.column >= rules_->columns().size() || cell.box >= rules_->boxes().size())
    throw std::out_of_range("no such cell");
  if (isFilled(cell))
    throw InputError("sheet",
                     Message(ErrorCode::boxFilled, "error.sheet_twice", {{"box", asCell(*rules_, cell)}}));
  if (const auto why = unholdable(*rules_, cell, points)) throw InputError("sheet", *why);
  cells_[cell.column][cell.box] = static_cast<std::int16_t>(points);
}

void Sheet::writeAsGiven(Cell cell, int points) {
  if (points < 0 || points > limits::kPoints) return write(cell, points);
  cells_.at(cell.column).at(cell.box) = static_cast<std::int16_t>(points);
}

void Sheet::check() const {
  for (const Cell cell : rules_->cells()) {
    if (const auto why = points(cell) ? unholdable(*rules_, cell, *points(cell)) : std::nullopt)
      throw InputError("sheet", *why);
    if (const auto why = whyShut(*this, cell)) throw InputError("sheet", *why);
  }
  if (spareRolls_ != 0 && (spareRolls_ < 0 || spareRolls_ > mostSpare(*this)))
    throw InputError("sheet", Message(ErrorCode::badSheet, "error.sheet_spare",
                                      {{"count", spareRolls_}, {"most", mostSpare(*this)}}));
  for (std::size_t column = 0; column < rules_->columns().size(); ++column) {
    checkOrderOfFilling(*this, column);
    if (const auto clash = pairClash(*this, column)) throw InputError("sheet", *clash);
  }
  if (const auto why =
          allOf(extraYahtzees_, [](int count) { return count == 0; }) ? std::nullopt : whyNoExtras(*this))
    throw InputError("sheet", *why);
}

}  // namespace yatz
