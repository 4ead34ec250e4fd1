#include "service/words/sheet_rows.hpp"

#include "engine/rules/derived.hpp"
#include "engine/rules/upper_bonus.hpp"
#include "service/words/rule_words.hpp"

namespace yatz {
namespace {

/// An open box is empty, and a figure that rests on points which were never given is `?`.
std::string figureIn(const SheetRow& row, const Sheet& sheet, ColumnId column) {
  const Ruleset& rules = *sheet.rules();
  const auto known = [&](BoxSet boxes, int points) -> std::string {
    for (const BoxId box : boxes) {
      if (sheet.isFilled({column, box}) && !sheet.points({column, box})) return "?";
    }
    return std::to_string(points);
  };
  const Ruleset::Derived& derived = rules.derived();
  switch (row.kind) {
    case SheetRow::Kind::box: {
      const std::optional<int> points = sheet.points({column, row.box});
      return points ? std::to_string(*points) : sheet.isFilled({column, row.box}) ? "?" : "";
    }
    case SheetRow::Kind::product: return known(derived.product, sheet.product(column));
    case SheetRow::Kind::upper:
      return known(derived.upper, sheet.upperTotal(column)) + '/' +
             std::to_string(nextThreshold(*rules.upperBonus(), sheet.upperTotal(column)));
    case SheetRow::Kind::bonus: return known(derived.upper, sheet.upperBonus(column));
    case SheetRow::Kind::extra: return std::to_string(sheet.extraYahtzees() * rules.extraYahtzee()->points);
    case SheetRow::Kind::spare:
      return std::to_string(sheet.spareRolls()) +
             (sheet.knowsSpareRolls() || sheet.turnsLeft() == std::ssize(rules.cells()) ? "" : "?");
    case SheetRow::Kind::total: break;
  }
  return known(derived.all, sheet.columnTotal(column));
}

}  // namespace

std::vector<SheetRow> sheetRows(const Words& words, const Ruleset& rules) {
  using Kind = SheetRow::Kind;
  const Ruleset::Derived& derived = rules.derived();
  std::vector<SheetRow> rows;
  for (const BoxId box : derived.all) {
    rows.push_back({Kind::box, words.box(rules, box), box});
    if (rules.product() && box == derived.product.bottom())
      rows.push_back({Kind::product, productLabel(words, rules)});
    if (rules.upperBonus() && box == derived.upper.bottom())
      rows.insert(rows.end(), {{Kind::upper, words("advice.upper")}, {Kind::bonus, words("advice.bonus")}});
  }
  if (rules.extraYahtzee() && rules.extraYahtzee()->points > 0)
    rows.push_back({Kind::extra, words("advice.extra")});
  if (rules.spareRolls()) rows.push_back({Kind::spare, words("rules.stock")});
  rows.push_back({Kind::total, words("advice.total")});
  return rows;
}

std::string columnHeading(const Words& words, const Ruleset& rules, ColumnId column) {
  const int times = rules.columns()[column].multiplier;
  return words.column(rules, column) + (times > 1 ? " ×" + std::to_string(times) : "");
}

Document::Scorecard scorecardOf(const Words& words, std::span<const Sheet> sheets,
                                std::vector<std::string> names) {
  using Weight = Document::Scorecard::Weight;
  const Ruleset& rules = *sheets.front().rules();
  const std::size_t columns = rules.columns().size();
  Document::Scorecard card{std::move(names)};
  for (ColumnId column = 0; column < columns && columns > 1; ++column)
    card.columns.push_back(columnHeading(words, rules, column));
  for (const SheetRow& row : sheetRows(words, rules)) {
    card.rows.push_back({row.label, row.kind == SheetRow::Kind::box     ? Weight::box
                                    : row.kind == SheetRow::Kind::total ? Weight::total
                                                                        : Weight::sum});
    for (const Sheet& sheet : sheets) {
      std::vector<std::string>& figures = card.rows.back().figures.emplace_back();
      for (ColumnId column = 0; column < columns; ++column) figures.push_back(figureIn(row, sheet, column));
    }
  }
  if (columns == 1) return card;
  card.rows.push_back({words("review.grand_total"), Weight::total});
  for (const Sheet& sheet : sheets)
    card.rows.back().figures.push_back({sheet.knowsScore() ? std::to_string(sheet.score()) : "?"});
  return card;
}

}  // namespace yatz
