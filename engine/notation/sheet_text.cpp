#include "engine/notation/sheet_text.hpp"

#include "engine/notation/scorecard.hpp"
#include "engine/rules/columns.hpp"
#include "engine/rules/state.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

int pointsOf(std::string_view name, std::string_view text) {
  if (const auto points = parsePoints(text)) return *points;
  throw InputError("sheet", Message("error.points", excerpt(text), excerpt(name)));
}

void writeNamed(Sheet& sheet, std::string_view name, int points,
                std::optional<ColumnId> column = std::nullopt) {
  const Ruleset& rules = *sheet.rules();
  const auto writeSummary = [&](SummaryRow row) {
    writeRow(sheet, {0, std::string(name), row, {}}, 0, points);
  };
  if (name == kExtraYahtzees) return writeSummary(SummaryRow::extraYahtzees);
  Cell cell;
  try {
    cell = column && name.find('.') == std::string_view::npos ? Cell{*column, findBox(rules, name)}
                                                              : rules.cell(name);
  } catch (const InputError&) {
    const auto summary = summaryCalled(name);
    if (!summary) throw;
    if (summary != SummaryRow::extraYahtzees && summary != SummaryRow::extraYahtzeePoints)
      throw InputError("sheet", Message("error.sheet_total", excerpt(name)));
    return writeSummary(*summary);
  }
  sheet.write(cell, points);
}

void writeNext(Sheet& sheet, ColumnId column, int points) {
  const Ruleset& rules = *sheet.rules();
  const BoxSet next = nextBoxes(rules, rules.columns()[column].kind, stateOf(sheet)[column].filled);
  if (next.empty())
    throw InputError("sheet",
                     Message("error.sheet_overflow", rules.columns()[column].id, rules.boxes().size()));
  sheet.write({column, next.top()}, points);
}

/// In `3 of a kind 21 sixes 24`, the first gap that points follow.
std::size_t gapBeforePoints(std::string_view text) {
  const std::vector<std::string_view> pieces = words(text);
  const auto points = std::find_if(pieces.begin() + 1, pieces.end(), parsePoints);
  return points == pieces.end() ? text.find_last_of(" \t") : points->data() - text.data() - 1;
}

/// Entries such as `ones=3 twos=6`, `full house 25`, or bare points for the next boxes of a column.
/// Text that is not `fromFile` may be a mistyped file name, which its error then says.
void writeEntries(Sheet& sheet, std::string_view text, std::optional<ColumnId> column, bool fromFile) {
  const std::vector<std::string_view> pieces = words(text);
  if (const auto& columns = sheet.rules()->columns();
      !column && columns.size() == 1 &&
      (columns[0].kind == ColumnKind::down || columns[0].kind == ColumnKind::up))
    column = 0;
  if (column && std::all_of(pieces.begin(), pieces.end(), parsePoints)) {
    for (const std::string_view piece : pieces) writeNext(sheet, *column, *parsePoints(piece));
    return;
  }
  while (!text.empty()) {
    std::size_t mark = text.find_first_of("=:");
    if (mark == std::string_view::npos) mark = gapBeforePoints(text);
    if (mark == std::string_view::npos)
      throw InputError("sheet", Message(fromFile ? "error.sheet_line" : "error.sheet_entry", excerpt(text)));
    const std::string_view name = trim(text.substr(0, mark));
    text = trim(text.substr(mark + 1));
    const std::string_view number = text.substr(0, text.find_first_of(" \t"));
    writeNamed(sheet, name, pointsOf(name, number), column);
    text = trim(text.substr(number.size()));
  }
}

/// A box whose points are mistyped must not pass for a title, and vanish. "Yahtzee night" is one, though.
bool isSheetTitle(const Ruleset& rules, std::string_view line) {
  const std::size_t gap = line.find_last_of(" \t:");
  const std::optional<BoxId> box = boxOfCellCalled(rules, line.substr(0, gap));
  const bool hasDigits = line.find_first_of("0123456789") != std::string_view::npos;
  const bool isDated = line.find('/') != std::string_view::npos;
  return line.find('=') == std::string_view::npos && (!hasDigits || isDated) &&
         !parsePoints(line.substr(gap + 1)) && !boxCalled(rules, line.substr(0, line.find(':'))) &&
         (!box || box == boxCalled(rules, "yahtzee"));
}

Sheet readList(const Rules& rules, std::string_view text, std::vector<Message>& skipped) {
  Sheet sheet(rules);
  const bool fromFile = text.find('\n') != std::string_view::npos;
  bool isFirst = true;
  for (std::string_view line : words(text, "\n")) {
    line = trim(line.substr(0, line.find('#')));
    if (std::exchange(isFirst, false) && line.size() < trim(text).size() && isSheetTitle(*rules, line)) {
      if (!line.empty()) skipped.push_back(skippedLine(1 + std::count(text.data(), line.data(), '\n'), line));
      continue;
    }
    for (const std::string_view part : words(line, ";")) {
      std::optional<ColumnId> column;
      for (std::string_view entry : words(part, ",")) {
        const std::size_t colon = entry.find(':');
        const std::string_view head = entry.substr(0, colon);
        const bool mayBeColumn =
            colon != std::string_view::npos && head.find_first_of(".=") == std::string_view::npos;
        if (mayBeColumn && (rules->columns().size() > 1 ? !boxCalled(*rules, head)
                                                        : columnCalled(*rules, head).has_value())) {
          column = findColumn(*rules, trim(head));
          entry = trim(entry.substr(colon + 1));
        }
        writeEntries(sheet, entry, column, fromFile);
      }
    }
  }
  return sheet;
}

Sheet readGrid(const Rules& rules, const Scorecard& card) {
  const bool isGrid = card.isGrid(*rules);
  if (!isGrid && card.headings.size() > 1)
    throw InputError("sheet", Message("error.sheet_several", card.headings.size()));
  Sheet sheet(rules);
  for (std::size_t i = 0; i < card.headings.size(); ++i) {
    const auto [player, column] =
        isGrid ? splitGridHeading(*rules, card.headings[i]) : std::pair<std::string, ColumnId>();
    if (!player.empty() && player != splitGridHeading(*rules, card.headings[0]).first)
      throw InputError("sheet", Message("error.sheet_several", card.headings.size()));
    for (const Scorecard::Row& row : card.rows) {
      if (!row.points[i]) continue;
      try {
        writeRow(sheet, row, column, *row.points[i]);
      } catch (const InputError& error) {
        throw error.within(atLine(row.line));
      }
    }
  }
  for (const Scorecard::Row& row : card.rows) {
    const auto* summary = std::get_if<SummaryRow>(&row.meaning);
    // Sheets in progress often leave their sums at 0.
    const int written = row.points.empty() ? 0 : row.points[0].value_or(0);
    if (isGrid || summary == nullptr || written == 0) continue;
    const Message line = atLine(row.line);
    // Only the last row is sure to be the whole sheet's total.
    if (*summary == SummaryRow::total && &row == &card.rows.back() && written != sheet.score())
      throw InputError("sheet", {line, Message("error.score_differs", written, sheet.score())});
    if (*summary == SummaryRow::upperBonus && rules->columns().size() == 1 && written != sheet.upperBonus(0))
      throw InputError("sheet",
                       {line, Message("record.wrong_sum", excerpt(row.name), written, sheet.upperBonus(0))});
  }
  return sheet;
}

Sheet readAnyText(const Rules& rules, std::string_view text, std::vector<Message>& skipped) {
  if (trim(text).starts_with('{')) return readSheetJson(rules, parseJson(text, "sheet"));
  const std::vector<CsvRow> table = parseCsv(text, "sheet");
  // In a table, some cell holds a box's name and nothing else.
  const bool isTable = std::any_of(table.begin(), table.end(), [&](const CsvRow& row) {
    return row.cells.size() > 1 &&
           std::none_of(row.cells.begin(), row.cells.end(), [](const std::string& cell) {
             return cell.find_first_of("=:") < cell.size() - (cell.ends_with(':') ? 1 : 0);
           });
  });
  const auto card = isTable ? readScorecard(*rules, table) : std::nullopt;
  if (card) {
    skipped = card->skipped;
    return readGrid(rules, *card);
  }
  return readList(rules, text, skipped);
}

void writeJsonEntry(Sheet& sheet, const std::string& name, const Json& value,
                    std::optional<ColumnId> column) {
  if (value.is_number_integer() && std::abs(value.get<double>()) <= limits::kScore) {
    writeNamed(sheet, name, value.get<int>(), column);
  } else if (value.is_null() || (value.is_string() && value.get_ref<const std::string&>().empty())) {
    if (column) findBox(*sheet.rules(), name);
    if (name != kExtraYahtzees && !column) sheet.rules()->cell(name);
  } else if (value.is_array() && !column) {
    const ColumnId inner = findColumn(*sheet.rules(), name);
    for (const Json& points : value) writeNext(sheet, inner, pointsOf(name, dumpJson(points)));
  } else if (value.is_object() && !column) {
    const ColumnId inner = findColumn(*sheet.rules(), name);
    for (auto item = value.begin(); item != value.end(); ++item)
      writeJsonEntry(sheet, item.key(), *item, inner);
  } else {
    writeNamed(sheet, name, pointsOf(name, value.is_string() ? value.get<std::string>() : dumpJson(value)),
               column);
  }
}

}  // namespace

Sheet readSheetText(const Rules& rules, std::string_view text, std::vector<Message>* skipped) {
  if (text.size() > limits::kInputBytes)
    throw InputError("sheet", Message("error.too_large", limits::kInputBytes));
  try {
    std::vector<Message> unheard;
    return readAnyText(rules, text, skipped != nullptr ? *skipped : unheard);
  } catch (const InputError& error) {
    throw error.at("sheet");
  }
}

Sheet readSheetJson(const Rules& rules, const Json& json) {
  if (json.is_string()) return readSheetText(rules, json.get_ref<const std::string&>());
  const JsonView view(json, "sheet");
  if (!json.is_object()) view.fail(Message("error.json_object", view.quoted()));
  return view.reading([&] {
    Sheet sheet(rules);
    for (auto item = json.begin(); item != json.end(); ++item)
      writeJsonEntry(sheet, item.key(), *item, std::nullopt);
    return sheet;
  });
}

Sheet Sheet::parse(const Rules& rules, std::string_view text) {
  Sheet sheet = readSheetText(rules, decodeText(text));
  sheet.check();
  return sheet;
}

std::vector<Cell> readCells(const Ruleset& rules, std::string_view text) {
  std::vector<Cell> cells;
  const auto isBox = [&](std::string_view name) { return boxOfCellCalled(rules, name).has_value(); };
  for (const std::string_view name : words(text, ",;\n")) {
    // Spaces part two boxes as well, unless they are within one name.
    const std::vector<std::string_view> pieces = words(name);
    const bool isSeveral =
        pieces.size() > 1 && !isBox(name) && std::all_of(pieces.begin(), pieces.end(), isBox);
    for (const std::string_view one : isSeveral ? pieces : std::vector{name})
      cells.push_back(rules.cell(one));
  }
  return cells;
}

Json sheetJson(const Sheet& sheet) {
  Json json = Json::object();
  for (const Cell cell : sheet.rules()->cells()) {
    if (const auto points = sheet.points(cell)) json[sheet.rules()->cellName(cell)] = *points;
  }
  if (sheet.extraYahtzees() > 0) json[std::string(kExtraYahtzees)] = sheet.extraYahtzees();
  return json;
}

std::string sheetText(const Sheet& sheet) {
  const Json json = sheetJson(sheet);
  std::vector<std::string> entries;
  for (auto item = json.begin(); item != json.end(); ++item)
    entries.push_back(item.key() + "=" + item->dump());
  return join(entries);
}

}  // namespace yatz
