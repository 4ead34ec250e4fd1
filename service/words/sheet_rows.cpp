#include "engine/rules/derived.hpp"
#include "engine/rules/state.hpp"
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
    case SheetRow::Kind::extra: return std::to_string(sheet.extraYahtzeePoints(column));
    case SheetRow::Kind::spare:
      return std::to_string(sheet.spareRolls()) +
             (sheet.knowsSpareRolls() || sheet.turnsLeft() == std::ssize(rules.cells()) ? "" : "?");
    case SheetRow::Kind::total: break;
  }
  return known(derived.all, sheet.columnTotal(column));
}

using Weight = Document::Table::Style::Weight;

/// A scoresheet with no figures yet: its row headings, and column headings if it has several columns.
Document::Table sheetFrame(const Words& words, const Ruleset& rules, std::span<const SheetRow> rows) {
  Document::Table table{{{""}}, Document::Table::Use::sheet, {{}}};
  for (ColumnId column = 0; column < std::ssize(rules.columns()) && rules.columns().size() > 1; ++column) {
    const int times = rules.columns()[column].multiplier;
    table.rows[0].push_back(words.column(rules, column) + (times > 1 ? " ×" + std::to_string(times) : ""));
  }
  for (const auto& [kind, label, box] : rows) {
    table.rows.push_back({label});
    table.styles.push_back({kind == SheetRow::Kind::box     ? Weight::plain
                            : kind == SheetRow::Kind::total ? Weight::total
                                                            : Weight::sum});
  }
  const auto addTotal = [&](const char* label) {
    table.rows.push_back({words(label)});
    table.styles.push_back({Weight::total});
  };
  if (rules.columns().size() > 1) addTotal("review.grand_total");
  if (!rules.awards().empty()) addTotal("rules.match_points");
  return table;
}

}  // namespace

std::optional<std::string> upperSoFar(const Words& words, const Sheet& sheet) {
  const Ruleset& rules = *sheet.rules();
  const int points = sheet.upperTotal(0);
  if (!rules.upperBonus() || rules.columns().size() > 1 || points >= rules.derived().topThreshold ||
      (rules.derived().upper - stateOf(sheet)[0].filled).empty())
    return std::nullopt;
  return words("play.upper", {{"points", points}, {"threshold", nextThreshold(*rules.upperBonus(), points)}});
}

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

std::vector<Document::Table> sheetTables(const Words& words, std::span<const Sheet> sheets,
                                         std::span<const std::string> names) {
  constexpr std::size_t kMostPlayersAbreast = 4;
  const Ruleset& rules = *sheets.front().rules();
  const bool isOneEach = rules.columns().size() > 1;
  const std::vector<SheetRow> rows = sheetRows(words, rules);
  std::vector<Document::Table> tables;
  for (std::size_t seat = 0; seat < sheets.size(); ++seat) {
    if (isOneEach || seat % kMostPlayersAbreast == 0) tables.push_back(sheetFrame(words, rules, rows));
    Document::Table& table = tables.back();
    (isOneEach ? table.caption : table.rows[0].emplace_back()) = names.empty() ? "" : printable(names[seat]);
    for (std::size_t row = 0; row < rows.size(); ++row) {
      for (ColumnId column = 0; column < std::ssize(rules.columns()); ++column)
        table.rows[row + 1].push_back(figureIn(rows[row], sheets[seat], column));
    }
    const Sheet& sheet = sheets[seat];
    const bool hasAwards = !rules.awards().empty();
    if (isOneEach && hasAwards)
      table.rows[rows.size() + 1].push_back(sheet.outline().open ? "?" : std::to_string(sheet.total()));
    if (isOneEach || hasAwards)
      table.rows.back().push_back(sheet.knowsScore() ? std::to_string(sheet.score()) : "?");
  }
  return tables;
}

Document blankSheet(const Words& words, const Ruleset& rules) {
  // With one column, a page has room for several players side by side; with more, for only one.
  constexpr std::size_t kPlayersAbreast = 6;
  const std::vector<SheetRow> rows = sheetRows(words, rules);
  Document::Table table = sheetFrame(words, rules, rows);
  table.use = Document::Table::Use::blank;
  if (rules.columns().size() == 1) table.rows[0].resize(1 + kPlayersAbreast);
  (rules.columns().size() == 1 ? table.rows[0][0] : table.caption) =
      words.of(atPlace(Message("learn.sheet_name")));
  for (std::size_t row = 0; row < rows.size(); ++row) {
    table.rows[row + 1].resize(table.rows[0].size());
    if (rows[row].kind != SheetRow::Kind::box) continue;
    const std::string needs = boxNeeds(words, rules.boxes()[rows[row].box]);
    table.styles[row + 1].hint =
        (needs == words("rules.any") ? "" : needs + " → ") + boxScores(words, rules, rows[row].box);
  }
  for (auto& row : std::span(table.rows).subspan(rows.size() + 1))
    row.resize(rules.columns().size() > 1 ? 2 : table.rows[0].size());
  Document document{words.title(rules), {std::move(table)}};
  for (const std::string& rule : furtherRules(words, rules)) document.note(rule);
  return document;
}

}  // namespace yatz
