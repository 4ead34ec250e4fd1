#include "cli/terminal/sheet_view.hpp"

#include <functional>

#include "cli/terminal/grid.hpp"
#include "cli/terminal/output.hpp"
#include "engine/notation/names.hpp"
#include "engine/rules/upper_bonus.hpp"
#include "engine/text/text.hpp"
#include "service/words/rule_words.hpp"

namespace yatz {
namespace {

std::string boxText(const Sheet& sheet, Cell cell) {
  if (!sheet.isFilled(cell)) return dim("·");
  return sheet.points(cell) ? std::to_string(*sheet.points(cell)) : "?";
}

/// A sum is shown only where all of its boxes are known.
std::string sumText(const Sheet& sheet, ColumnId column, BoxSet boxes, int sum) {
  for (const BoxId box : boxes) {
    if (sheet.isFilled({column, box}) && !sheet.points({column, box})) return "?";
  }
  return std::to_string(sum);
}

}  // namespace

std::string drawSheets(const Words& words, std::span<const Sheet> sheets,
                       std::span<const std::string> names) {
  const Ruleset& rules = *sheets.front().rules();
  const Ruleset::Derived& derived = rules.derived();
  const auto row = [&](std::string label, const std::function<std::string(const Sheet&, ColumnId)>& text) {
    std::vector<std::string> cells{std::move(label)};
    for (const Sheet& sheet : sheets) {
      for (ColumnId column = 0; column < std::ssize(rules.columns()); ++column)
        cells.push_back(text(sheet, column));
    }
    return cells;
  };
  Grid grid("lr");
  if (!names.empty()) {
    grid.add(row("", [&](const Sheet& sheet, ColumnId column) {
      return column == 0 ? bold(printable(names[&sheet - sheets.data()])) : "";
    }));
  }
  if (rules.columns().size() > 1) {
    grid.heading(row("", [&](const Sheet& /*sheet*/, ColumnId column) {
      return columnLabel(rules, column, words.language());
    }));
  }
  for (const BoxId box : derived.all) {
    grid.add(row(boxLabel(rules, box, words.language()), [&](const Sheet& sheet, ColumnId column) {
      return boxText(sheet, {column, box});
    }));
    if (rules.product() && box == derived.product.bottom()) {
      grid.add(row(productLabel(words, rules), [&](const Sheet& sheet, ColumnId column) {
        return sumText(sheet, column, derived.product, sheet.product(column));
      }));
      grid.rule();
    }
    if (!rules.upperBonus() || box != derived.upper.bottom()) continue;
    grid.heading(row(words("advice.upper"), [&](const Sheet& sheet, ColumnId column) {
      return sumText(sheet, column, derived.upper, sheet.upperTotal(column)) + "/" +
             std::to_string(nextThreshold(*rules.upperBonus(), sheet.upperTotal(column)));
    }));
    grid.add(row(words("advice.bonus"), [&](const Sheet& sheet, ColumnId column) {
      return sumText(sheet, column, derived.upper, sheet.upperBonus(column));
    }));
    grid.rule();
  }
  if (const auto& extra = rules.extraYahtzee(); extra && extra->points > 0) {
    grid.add(row(words("advice.extra"), [&](const Sheet& sheet, ColumnId /*column*/) {
      return std::to_string(sheet.extraYahtzees() * extra->points);
    }));
  }
  grid.rule();
  grid.add(row(bold(words("advice.total")), [&](const Sheet& sheet, ColumnId column) {
    return bold(sumText(sheet, column, derived.all, sheet.columnTotal(column)));
  }));
  if (rules.spareRolls()) {
    grid.add(row(words("rules.stock"), [&](const Sheet& sheet, ColumnId /*column*/) {
      return std::to_string(sheet.spareRolls()) +
             (sheet.knowsSpareRolls() || sheet.turnsLeft() == std::ssize(rules.cells()) ? "" : "?");
    }));
  }
  if (rules.columns().size() > 1) {
    grid.add(row("", [&](const Sheet& sheet, ColumnId column) {
      return column + 1 == std::ssize(rules.columns()) && sheet.knowsScore()
                 ? bold("= " + std::to_string(sheet.score()))
                 : "";
    }));
  }
  return grid.text();
}

}  // namespace yatz
