#include "engine/notation/scorecard.hpp"

#include <algorithm>

#include "engine/rules/derived.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

/// `2.5E+01`, as a spreadsheet in scientific format writes 25.
std::optional<int> parseScientific(std::string_view text) {
  constexpr int kMostDigits = 9;
  const std::size_t mark = text.find_first_of("Ee");
  if (mark == std::string_view::npos || mark == 0 || text.substr(mark + 1, 1) != "+") return std::nullopt;
  const int exponent = parseWhole(text.substr(mark + 1)).value_or(kMostDigits);
  std::string digits(text.substr(0, mark));
  if (exponent >= kMostDigits || (digits.size() > 1 && digits[1] != '.' && digits[1] != ','))
    return std::nullopt;
  digits.erase(1, 1);
  if (digits.find_first_not_of('0', exponent + 1) != std::string::npos) return std::nullopt;
  digits.resize(exponent + 1, '0');
  return parseWhole(digits);
}

}  // namespace

bool Scorecard::isGrid(const Ruleset& rules) const {
  return rules.columns().size() > 1 && std::any_of(rows.begin(), rows.end(), [](const Row& row) {
           return std::holds_alternative<BoxId>(row.meaning);
         });
}

bool Scorecard::followsLowerBox(const Ruleset& rules, std::size_t row) const {
  return std::any_of(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(row), [&](const Row& above) {
    const auto* box = std::get_if<BoxId>(&above.meaning);
    return box != nullptr && !rules.derived().upper.has(*box);
  });
}

void writeRow(Sheet& sheet, const Scorecard::Row& row, ColumnId column, int points) {
  if (const auto* box = std::get_if<BoxId>(&row.meaning)) return sheet.write({column, *box}, points);
  if (const auto* cell = std::get_if<Cell>(&row.meaning)) return sheet.write(*cell, points);
  int extras = points;
  if (row.meaning == Scorecard::Meaning(SummaryRow::extraYahtzeePoints) && points != 0) {
    const int each = sheet.rules()->extraYahtzee() ? sheet.rules()->extraYahtzee()->points : 0;
    if (each == 0 || points % each != 0)
      throw InputError("sheet", Message("error.sheet_extra_points", points, excerpt(row.name), each));
    extras /= each;
  } else if (row.meaning != Scorecard::Meaning(SummaryRow::extraYahtzees)) {
    return;
  }
  // A card may give both the count and the points.
  if (sheet.extraYahtzees() != 0 && sheet.extraYahtzees() != extras)
    throw InputError("sheet", Message("error.sheet_twice", kExtraYahtzees));
  sheet.setExtraYahtzees(extras);
}

std::optional<int> parsePoints(std::string_view text) {
  for (const std::string_view cross : {"-", "--", "x", "X", "/", "\\", "–", "—", "×", "✗", "✘"}) {
    if (trim(text) == cross) return 0;
  }
  const std::optional<int> whole = parseWhole(text);
  return whole ? whole : parseScientific(trim(text));
}

std::pair<std::string, ColumnId> splitGridHeading(const Ruleset& rules, std::string_view heading) {
  if (heading.empty()) throw InputError("", Message("error.sheet_headings", rules.columns()[0].id));
  for (std::size_t gap = heading.find_first_of(" .:");
       gap != std::string_view::npos && !columnCalled(rules, heading);
       gap = heading.find_first_of(" .:", gap + 1)) {
    if (const auto column = columnCalled(rules, heading.substr(gap + 1)))
      return {std::string(trim(heading.substr(0, gap))), *column};
  }
  return {"", findColumn(rules, heading)};
}

}  // namespace yatz
