#include "engine/scorecard.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "engine/derived.hpp"
#include "engine/limits.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

using Meaning = decltype(Scorecard::Row::meaning);

/// A name less the note that printed sheets add: "Full house (25 points)", "Total:".
std::string_view bare(std::string_view name) { return trim(name.substr(0, name.find_first_of("(:"))); }

std::optional<Meaning> wholeName(const Ruleset& rules, std::string_view name) {
  for (const std::string_view spelling : {name, bare(name)}) {
    if (const auto box = boxCalled(rules, spelling)) return Meaning(*box);
    if (const auto summary = summaryCalled(spelling)) return Meaning(*summary);
  }
  const std::size_t dot = name.find('.');
  if (dot == std::string_view::npos) return std::nullopt;
  const auto column = columnCalled(rules, name.substr(0, dot));
  const auto box = boxCalled(rules, name.substr(dot + 1));
  return column && box ? std::optional<Meaning>(Cell{*column, *box}) : std::nullopt;
}

bool namesBox(const Ruleset& rules, std::string_view text) {
  const auto meaning = wholeName(rules, text);
  return meaning && !std::holds_alternative<SummaryRow>(*meaning);
}

std::size_t widthOf(std::span<const CsvRow> table) {
  std::size_t width = 0;
  for (const CsvRow& row : table) width = std::max(width, row.cells.size());
  return width;
}

/// The column with most box names. Bare digits name boxes too, but only beside other columns' words.
std::optional<std::size_t> nameColumn(const Ruleset& rules, std::span<const CsvRow> table) {
  constexpr std::size_t kRowsToJudgeBy = 200;
  table = table.first(std::min(table.size(), kRowsToJudgeBy));
  std::optional<std::size_t> best;
  std::ptrdiff_t most = 0;
  for (std::size_t column = 0; column < widthOf(table); ++column) {
    const std::ptrdiff_t count = std::count_if(table.begin(), table.end(), [&](const CsvRow& row) {
      return !row.cell(column).empty() && !parseWhole(row.cell(column)) && namesBox(rules, row.cell(column));
    });
    if (count > most) {
      most = count;
      best = column;
    }
  }
  return best;
}

/// A header may number its games, but a row of points has a name that is close to a box's.
bool looksLikeBoxRow(const Ruleset& rules, const CsvRow& row, std::size_t names) {
  const std::string_view name = row.cell(names);
  if (namesBox(rules, name) || boxCalled(rules, name.substr(0, name.find_first_of(",;=|\t")))) return true;
  const auto isPoints = [](const std::string& cell) { return !cell.empty() && parsePoints(cell); };
  if (name.empty() || std::none_of(row.cells.begin(), row.cells.end(), isPoints)) return false;
  return !isHeading(name);
}

Scorecard::Row readRow(const Ruleset& rules, const CsvRow& row, std::size_t names,
                       std::span<const std::size_t> columns) {
  const std::string_view name = row.cell(names);
  const std::optional<Meaning> known = wholeName(rules, name);
  const bool dotted = rules.columns().size() > 1 && name.find('.') != std::string_view::npos;
  Scorecard::Row result{row.line,
                        std::string(name),
                        known    ? *known
                        : dotted ? Meaning(findCell(rules, name))
                                 : Meaning(findBox(rules, bare(name))),
                        {}};
  for (const std::size_t column : columns) {
    const std::string_view text = row.cell(column);
    result.points.push_back(text.empty() ? std::nullopt : parsePoints(text));
    if (!text.empty() && !result.points.back())
      throw InputError("", Message("error.points", excerpt(text), excerpt(name)));
    // Elsewhere a cross is 0, but printed cards count extra Yahtzees in crosses.
    if (fold(text) == "x" && (result.meaning == Meaning(SummaryRow::extraYahtzeePoints) ||
                              result.meaning == Meaning(SummaryRow::extraYahtzees)))
      throw InputError("", Message("error.sheet_tick", excerpt(text), excerpt(name)));
  }
  return result;
}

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

/// A column of notes, such as "How to score", has text and no points.
bool holdsPoints(std::span<const CsvRow> body, std::size_t column) {
  return std::any_of(body.begin(), body.end(),
                     [&](const CsvRow& row) { return parsePoints(row.cell(column)).has_value(); });
}

/// As `Ana down` does. Such a column holds its place in a grid even while it is blank.
bool namesColumn(const Ruleset& rules, std::string_view heading) {
  const std::vector<std::string_view> pieces = words(heading, " .:");
  return columnCalled(rules, heading) ||
         std::any_of(pieces.begin(), pieces.end(),
                     [&](std::string_view piece) { return columnCalled(rules, piece).has_value(); });
}

/// A second "Bonus", among the lower boxes, is the one for extra Yahtzees.
void settleBonuses(const Ruleset& rules, Scorecard& card) {
  bool seen = false;
  for (std::size_t row = 0; row < card.rows.size() && rules.extraYahtzee(); ++row) {
    Meaning& meaning = card.rows[row].meaning;
    if (meaning == Meaning(SummaryRow::upperBonus) && std::exchange(seen, true) &&
        card.followsLowerBox(rules, row))
      meaning = SummaryRow::extraYahtzeePoints;
  }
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
  if (row.meaning == Meaning(SummaryRow::extraYahtzeePoints) && points != 0) {
    const int each = sheet.rules()->extraYahtzee() ? sheet.rules()->extraYahtzee()->points : 0;
    if (each == 0 || points % each != 0)
      throw InputError("sheet", Message("error.sheet_extra_points", points, excerpt(row.name), each));
    extras /= each;
  } else if (row.meaning != Meaning(SummaryRow::extraYahtzees)) {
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

std::optional<Scorecard> readScorecard(const Ruleset& rules, const std::vector<CsvRow>& table,
                                       const std::string& field) {
  const std::optional<std::size_t> names = nameColumn(rules, table);
  if (!names) return std::nullopt;
  const auto first = std::find_if(table.begin(), table.end(), [&](const CsvRow& row) {
    return looksLikeBoxRow(rules, row, *names) ||
           summaryCalled(row.cell(*names)) == SummaryRow::extraYahtzees;
  });
  const auto hasOtherCells = [&](const CsvRow& row) {
    return std::any_of(row.cells.begin(), row.cells.end(), [&](const std::string& cell) {
      return !cell.empty() && &cell != row.cells.data() + *names;
    });
  };
  // A row of units or dashes may stand between the header and the boxes.
  const auto isHeader = [&](const CsvRow& row) {
    return std::any_of(row.cells.begin(), row.cells.end(), [&](const std::string& cell) {
      return &cell != row.cells.data() + *names && cell.find_first_not_of("-=") != std::string::npos &&
             cell.find_first_of("([") != 0;
    });
  };
  const auto header = std::find_if(std::make_reverse_iterator(first), table.rend(), isHeader);
  const std::span<const CsvRow> body(first, table.end());

  bool hasPoints = false;
  for (std::size_t column = 0; column < widthOf(table); ++column)
    hasPoints = hasPoints || (column != *names && holdsPoints(body, column));
  Scorecard card;
  std::vector<std::size_t> columns;
  for (std::size_t column = 0; column < widthOf(table); ++column) {
    const std::string_view heading = header == table.rend() ? "" : header->cell(column);
    const auto written = [&](const CsvRow& row) { return !row.cell(column).empty(); };
    const auto filled = std::find_if(body.begin(), body.end(), written);
    if (column == *names || (heading.empty() && filled == body.end())) continue;

    if (hasPoints && !holdsPoints(body, column) && !namesColumn(rules, heading)) {
      if (filled != body.end()) card.notes.emplace_back(heading.empty() ? filled->cell(column) : heading);
      continue;
    }
    if (header != table.rend() && column >= header->cells.size() && !columns.empty()) {
      throw InputError(field, {Message("error.line", filled->line),
                               Message("error.no_heading", excerpt(filled->cell(column)))});
    }
    columns.push_back(column);
    card.headings.emplace_back(heading);
  }
  for (const CsvRow& row : body) {
    // A caption between the sections holds no points, and neither does a repeated header.
    const bool isCaption = !hasOtherCells(row) && !wholeName(rules, row.cell(*names));
    const std::string_view name = row.cell(*names);
    if (isCaption && boxCalled(rules, name.substr(0, name.find_first_of(",;=|\t0123456789", 1)))) {
      throw InputError(field,
                       {Message("error.line", row.line), Message("error.row_separator", excerpt(name))});
    }
    if (isCaption || (header != table.rend() && row.cells == header->cells)) continue;
    try {
      card.rows.push_back(readRow(rules, row, *names, columns));
    } catch (const InputError& error) {
      throw error.at(field).within(Message("error.line", row.line));
    }
  }
  if (card.rows.size() > limits::kCardRows)
    throw InputError(field, Message("record.too_many_rows", limits::kCardRows));
  settleBonuses(rules, card);
  return card;
}

}  // namespace yatz
