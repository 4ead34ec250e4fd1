#include "service/report/blank_sheet.hpp"

#include <fmt/format.h>

#include "service/report/markup.hpp"
#include "service/words/rule_words.hpp"
#include "service/words/sheet_rows.hpp"

namespace yatz {

std::string blankSheetBody(const Words& words, const Ruleset& rules) {
  // With one column, a page has room for a table of players; with several, it is one player's.
  constexpr std::size_t kPlayersAbreast = 6;
  const bool isOneEach = rules.columns().size() > 1;
  const std::size_t lanes = isOneEach ? rules.columns().size() : kPlayersAbreast;
  const auto row = [&](const std::string& label, const std::string& hint, std::string_view attributes) {
    std::string cells =
        markup::element("th", markup::escaped(label) + markup::textIn("small", hint), R"(scope="row")");
    for (std::size_t lane = 0; lane < lanes; ++lane) cells += "<td></td>";
    return markup::element("tr", cells, attributes) + '\n';
  };
  const auto wideRow = [&](const std::string& label) {
    return markup::element(
        "tr", markup::textIn("th", label, R"(scope="row")") + fmt::format(R"(<td colspan="{}"></td>)", lanes),
        R"(class="grand")");
  };

  std::string rows =
      isOneEach ? wideRow(words("learn.sheet_name")) : row(words("learn.sheet_name"), "", R"(class="grand")");
  if (isOneEach) {
    std::string cells = "<td></td>";
    for (ColumnId column = 0; column < std::ssize(rules.columns()); ++column)
      cells += markup::textIn("th", columnHeading(words, rules, column), R"(scope="col")");
    rows += markup::element("tr", cells);
  }
  for (const auto& [kind, label, box] : sheetRows(words, rules)) {
    if (kind != SheetRow::Kind::box) {
      rows += row(label, "", kind == SheetRow::Kind::total ? R"(class="grand")" : R"(class="sum")");
      continue;
    }
    const std::string needs = boxNeeds(words, rules.boxes()[box]);
    rows += row(label, (needs == words("rules.any") ? "" : needs + " → ") + boxScores(words, rules, box), "");
  }
  if (isOneEach) rows += wideRow(words("review.grand_total"));
  std::string notes;
  for (const std::string& rule : furtherRules(words, rules))
    notes += markup::textIn("p", rule, R"(class="note")");
  return markup::element("table", rows, R"(class="blank")") + notes;
}

}  // namespace yatz
