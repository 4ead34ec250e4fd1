// Sheets given by their open boxes and totals.
#include <algorithm>
#include <bitset>

#include "engine/rules/filling.hpp"
#include "engine/rules/labels.hpp"
#include "engine/text/spans.hpp"

namespace yatz {
namespace {

using Totals = std::bitset<kHighestUpper + 1>;

BoxSet unlisted(const Sheet& sheet, ColumnId column) {
  BoxSet boxes;
  for (const BoxId box : sheet.rules()->derived().all) {
    if (sheet.isFilled({column, box}) && !sheet.points({column, box})) boxes |= BoxSet::of(box);
  }
  return boxes;
}

bool anyOpen(const Sheet& sheet, ColumnId column, BoxSet boxes) {
  bool open = false;
  for (const BoxId box : boxes) open = open || !sheet.isFilled({column, box});
  return open;
}

/// Every upper total that the column's unlisted face boxes allow.
Totals possibleTotals(const Sheet& sheet, ColumnId column) {
  const Ruleset::Derived& derived = sheet.rules()->derived();
  Totals totals;
  totals.set(sheet.upperTotal(column));
  for (const BoxId box : unlisted(sheet, column) & derived.upper) {
    const Totals before = totals;
    for (const int points : derived.scores[box].possible) totals |= before << points;
  }
  return totals;
}

/// Whether the unlisted face boxes could change what the open ones earn.
bool upperMatters(const Sheet& sheet, ColumnId column) {
  const Ruleset& rules = *sheet.rules();
  return rules.upperBonus() && anyOpen(sheet, column, rules.derived().upper) &&
         (sheet.upperBonus(column) == 0 || sheet.upperTotal(column) < rules.derived().topThreshold) &&
         unlisted(sheet, column).meets(rules.derived().upper);
}

/// Whether what the open boxes earn depends on the points in this one, other than through the upper total.
bool pointsMatter(const Sheet& sheet, Cell cell) {
  const Ruleset& rules = *sheet.rules();
  if (hasAwards(rules)) return sheet.turnsLeft() > 0;
  const auto& extra = rules.extraYahtzee();
  if (extra && extra->box == cell.box && extra->points > 0 && sheet.turnsLeft() > 0) return true;
  for (const BoxSet tied : {rules.derived().pair, rules.derived().product}) {
    if (tied.has(cell.box) && anyOpen(sheet, cell.column, tied)) return true;
  }
  const std::vector<Gate>& gates = rules.derived().gates;
  return anyOf(gates, [&](const Gate& gate) {
    return gate.box == cell.box && anyOpen(sheet, cell.column, gate.behind);
  });
}

/// Throws one InputError that lists everything the outline must still give. Its field is the first item's.
void requireWhatMatters(const Sheet& sheet, const SheetOutline& outline) {
  const Ruleset& rules = *sheet.rules();
  std::vector<Message> missing;
  const char* field = nullptr;
  const auto need = [&](const char* at, const Message& what) {
    if (missing.empty()) field = at;
    missing.push_back(what);
  };
  for (const Cell cell : rules.cells()) {
    if (sheet.isFilled(cell) && !sheet.points(cell) && pointsMatter(sheet, cell)) {
      if (hasAwards(rules))
        throw InputError("sheet", Message(ErrorCode::missingField, "error.open_with_awards"));
      const std::span<const int> possible = holdablePoints(rules, cell);
      need("sheet",
           Message(ErrorCode::missingField, "error.open_needs_box",
                   {{"box", asCell(rules, cell)}, {"most", possible.back()}, {"least", possible.front()}}));
    }
  }
  std::vector<ColumnId> waiting;
  for (ColumnId column = 0; column < std::ssize(rules.columns()); ++column) {
    if (upperMatters(sheet, column)) waiting.push_back(column);
  }
  if (waiting.size() > 1)
    need("upper", Message(ErrorCode::badSheet, "error.upper_columns",
                          {{"first", asColumn(rules, waiting[0])}, {"second", asColumn(rules, waiting[1])}}));
  if (waiting.size() == 1 && !outline.upper)
    need("upper", Message(ErrorCode::missingField, "error.upper_needed"));
  if (outline.needsScore && !outline.score)
    need("score", Message(ErrorCode::missingField, "error.score_needed"));
  if (!missing.empty()) throw InputError(field, missing);
}

}  // namespace

Sheet Sheet::outlined(const SheetOutline& outline) const {
  Sheet sheet = *this;
  if (outline.open) {
    for (const Cell cell : rules_->cells()) {
      const bool open = std::find(outline.open->begin(), outline.open->end(), cell) != outline.open->end();
      if (open && isFilled(cell))
        throw InputError("open",
                         Message(ErrorCode::badSheet, "error.open_filled", {{"box", asCell(*rules_, cell)}}));
      if (!open && !isFilled(cell)) sheet.cells_[cell.column][cell.box] = kUnknown;
    }
    requireWhatMatters(sheet, outline);
  }
  sheet.check();
  if (outline.open || outline.upper) sheet.settleUpper(outline.upper);
  sheet.settleScore(outline.score, !outline.open);
  return sheet;
}

SheetOutline Sheet::outline() const {
  SheetOutline result;
  const std::vector<Cell>& cells = rules_->cells();
  if (!anyOf(cells, [&](Cell cell) { return at(cell) == kUnknown; })) return result;
  std::copy_if(cells.begin(), cells.end(), std::back_inserter(result.open.emplace()),
               [&](Cell cell) { return !isFilled(cell); });
  Sheet listed = *this;
  listed.unlistedUpper_ = {};
  for (ColumnId column = 0; column < std::ssize(rules_->columns()); ++column) {
    if (upperMatters(listed, column) || (rules_->columns().size() == 1 && unlistedUpper_[0] > 0))
      result.upper = upperTotal(column);
  }
  if (knowsScore_) result.score = score();
  return result;
}

void Sheet::settleUpper(std::optional<int> upper) {
  std::vector<ColumnId> waiting;
  for (std::size_t column = 0; column < rules_->columns().size(); ++column) {
    if (upperMatters(*this, column)) waiting.push_back(column);
    const bool isTold =
        upperMatters(*this, column) || (upper && rules_->columns().size() == 1) || upperBonus(column) > 0;
    if (!isTold && !(unlisted(*this, column) & rules_->derived().upper).empty()) knowsUpperBonus_ = false;
  }
  if (!upper) return;
  if (waiting.empty() && rules_->columns().size() > 1)
    throw InputError("upper", Message(ErrorCode::badSheet, "error.upper_which"));
  const ColumnId column = waiting.empty() ? 0 : waiting.front();
  const Totals totals = possibleTotals(*this, column);
  // People say "63" for any total that has earned the bonus.
  const bool meansAtLeast = rules_->upperBonus() && *upper == rules_->derived().topThreshold;
  int total = *upper;
  while (meansAtLeast && total <= kHighestUpper && !totals[total]) ++total;
  if (total < 0 || total > kHighestUpper || !totals[total]) {
    throw InputError("upper", totals.count() == 1 ? Message(ErrorCode::badSheet, "error.upper_differs",
                                                            {{"given", *upper}, {"due", upperTotal(column)}})
                                                  : Message(ErrorCode::badSheet, "error.upper_impossible",
                                                            {{"points", *upper}}));
  }
  unlistedUpper_[column] += total - upperTotal(column);
}

void Sheet::settleScore(std::optional<int> given, bool listedInFull) {
  if (!given) {
    if (listedInFull) return;
    unlistedScore_ -= score();
    knowsScore_ = false;
    return;
  }
  int least = score();
  int most = least;
  for (const Cell cell : rules_->cells()) {
    if (at(cell) != kUnknown) continue;
    if (hasAwards(*rules_)) {
      most = std::max(most, Sheet(rules_).score() + awardsInPlay(*rules_, startOf(*rules_)));
      continue;
    }
    const int multiplier = rules_->columns()[cell.column].multiplier;
    const int highest = rules_->derived().scores[cell.box].possible.back();
    const int weight = rules_->derived().weight[cell.box];
    (weight < 0 ? least : most) += multiplier * highest * weight;
    if (const auto& bonus = rules_->upperBonus(); bonus && rules_->derived().upper.has(cell.box))
      most += multiplier * (highestStep(*bonus) + (bonus->addExcess ? highest : 0));
    if (rules_->derived().product.has(cell.box)) most += multiplier * mostProduct(*rules_);
  }
  if (const auto& extra = rules_->extraYahtzee(); extra && !listedInFull) {
    for (const Cell cell : rules_->cells())
      most += isFilled(cell) ? rules_->columns()[cell.column].multiplier * extra->points : 0;
  }
  if (*given < least || *given > most) {
    throw InputError(
        "score",
        least == most
            ? Message(ErrorCode::badSheet, "error.score_differs", {{"given", *given}, {"due", least}})
            : Message(ErrorCode::badSheet, *given < least ? "error.score_low" : "error.score_high",
                      {{"given", *given}, {"due", *given < least ? least : most}}));
  }
  unlistedScore_ += *given - score();
  knowsScore_ = true;
}

}  // namespace yatz
