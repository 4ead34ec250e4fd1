#include "engine/sheets/sheet_text.hpp"

#include <algorithm>
#include <utility>

#include "engine/notation/names.hpp"
#include "engine/rules/columns.hpp"
#include "engine/rules/labels.hpp"
#include "engine/rules/state.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/spans.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

int pointsOf(std::string_view name, std::string_view text) {
  if (const auto points = parsePoints(text)) return *points;
  throw InputError("sheet", Message(ErrorCode::impossiblePoints, "error.points",
                                    {{"text", excerpt(text)}, {"box", excerpt(name)}}));
}

/// `extras` is a count of extra Yahtzees or their points, as `row` says.
void writeExtras(Sheet& sheet, std::string_view name, int extras, SummaryRow row,
                 std::optional<ColumnId> given) {
  const std::vector<Column>& columns = sheet.rules()->columns();
  if (!given && extras != 0 && sheet.rules()->extraYahtzee() && columns.size() > 1)
    throw InputError("sheet", Message(ErrorCode::needsColumn, "error.sheet_extras_column",
                                      {{"entry", extrasEntry(*sheet.rules(), columns.size() - 1)}}));
  if (!given && extras == 0 && columns.size() > 1) return;
  const ColumnId column = given.value_or(0);
  const int each = sheet.rules()->extraYahtzee() ? sheet.rules()->extraYahtzee()->points : 0;
  if (row == SummaryRow::extraYahtzeePoints && extras != 0) {
    if (each == 0 || extras % each != 0)
      throw InputError("sheet", Message(ErrorCode::badSheet, "error.sheet_extra_points",
                                        {{"points", extras}, {"row", excerpt(name)}, {"each", each}}));
    extras /= each;
  }
  if (sheet.extraYahtzees(column) != 0 && sheet.extraYahtzees(column) != extras)
    throw InputError("sheet", Message(ErrorCode::boxFilled, "error.sheet_twice", {{"box", kExtraYahtzees}}));
  sheet.setExtraYahtzees(extras, column);
}

void writeNamed(Sheet& sheet, std::string_view name, int points,
                std::optional<ColumnId> column = std::nullopt) {
  const Ruleset& rules = *sheet.rules();
  if (const std::size_t dot = name.find('.');
      dot != std::string_view::npos && name.substr(dot + 1) == kExtraYahtzees)
    return writeNamed(sheet, kExtraYahtzees, points, findColumn(rules, name.substr(0, dot)));
  if (name == kExtraYahtzees) return writeExtras(sheet, name, points, SummaryRow::extraYahtzees, column);
  if (isSpareRolls(rules, name)) {
    if (sheet.knowsSpareRolls())
      throw InputError("sheet", Message(ErrorCode::boxFilled, "error.sheet_twice", {{"box", kSpareRolls}}));
    return sheet.setSpareRolls(points);
  }
  Cell cell;
  try {
    cell = column && name.find('.') == std::string_view::npos ? Cell{*column, findBox(rules, name)}
                                                              : findOpenCell(sheet, name);
  } catch (const InputError&) {
    if (name == kSpareRolls) throw InputError("sheet", Message(ErrorCode::badSheet, "error.sheet_no_spare"));
    const auto summary = summaryCalled(name);
    if (!summary) throw;
    if (summary != SummaryRow::extraYahtzees && summary != SummaryRow::extraYahtzeePoints)
      throw InputError("sheet", Message(ErrorCode::badSheet, "error.sheet_total", {{"text", excerpt(name)}}));
    return writeExtras(sheet, name, points, *summary, column);
  }
  sheet.write(cell, points);
}

/// A column's boxes as bare points, in the order in which they fill. A blank is an open box.
struct ColumnList {
  /// Nothing until a column is named.
  std::optional<ColumnId> column;
  std::size_t place = 0;

  void take(Sheet& sheet, std::optional<int> points) {
    const Ruleset& rules = *sheet.rules();
    if (!points) return void(++place);
    while (sheet.isFilled({*column, nthToFill(rules, *column, place)})) ++place;
    sheet.write({*column, nthToFill(rules, *column, place++)}, *points);
  }
};

/// The position of the first space that points follow: in `3 of a kind 21 sixes 24`, the one before 21.
std::size_t gapBeforePoints(std::string_view text) {
  const std::vector<std::string_view> pieces = words(text);
  const auto points = std::find_if(pieces.begin() + 1, pieces.end(), parsePoints);
  return points == pieces.end() ? text.find_last_of(" \t") : points->data() - text.data() - 1;
}

/// The length of the box name that starts the text, if no points follow that name; otherwise 0.
std::size_t leadingName(const Ruleset& rules, std::string_view text) {
  const std::vector<std::string_view> pieces = words(firstBytes(text, limits::kNameBytes));
  // One box's name may look like two boxes' names in a row, as `generala doble` does.
  if (const std::size_t mark = text.find_first_of("=:");
      mark < limits::kNameBytes && boxOfCellCalled(rules, text.substr(0, mark)))
    return 0;
  for (std::size_t count = pieces.size(); count > 0; --count) {
    const std::string_view name =
        text.substr(0, pieces[count - 1].data() + pieces[count - 1].size() - text.data());
    const bool isWord =
        name.find_first_not_of("0123456789 .-") != std::string_view::npos && !parsePoints(pieces[count - 1]);
    if (!isWord || !(boxCalled(rules, name) || cellCalled(rules, name))) continue;
    const bool isFollowed =
        count < pieces.size() && !boxOfCellCalled(rules, pieces[count].substr(0, pieces[count].find('=')));
    return isFollowed || (count < pieces.size() && parsePoints(pieces[count])) ? 0 : name.size();
  }
  return 0;
}

/// Entries such as `ones=3 twos=6`, `full house 25`, or bare points for the next boxes of a column.
/// Text that is not `fromFile` may be a mistyped file name, which its error then says.
void writeEntries(Sheet& sheet, std::string_view text, ColumnList& list, bool fromFile, SheetNotes& notes) {
  const Ruleset& rules = *sheet.rules();
  const std::vector<std::string_view> pieces = words(text);
  const auto isOpen = [](std::string_view piece) {
    return piece == "_" || piece == "." || piece == "?" || piece == "·";
  };
  if (list.column &&
      allOf(pieces, [&](std::string_view piece) { return isOpen(piece) || parsePoints(piece); })) {
    if (pieces.empty()) list.take(sheet, std::nullopt);
    for (const std::string_view piece : pieces) list.take(sheet, parsePoints(piece));
    return;
  }
  const std::optional<ColumnId> column = list.column;
  while (!text.empty()) {
    // In a file, a box with nothing beside it is more likely open than filled.
    if (const std::size_t length = fromFile ? 0 : leadingName(rules, text); length > 0) {
      const std::string_view name = text.substr(0, length);
      notes.unscored.push_back(column && boxCalled(rules, name) ? Cell{*column, findBox(rules, name)}
                                                                : rules.cell(name));
      text = trim(text.substr(length));
      continue;
    }
    std::size_t mark = text.find_first_of("=:");
    if (mark == std::string_view::npos) mark = gapBeforePoints(text);
    if (mark == std::string_view::npos)
      throw InputError("sheet",
                       Message(ErrorCode::notAnEntry, fromFile ? "error.sheet_line" : "error.sheet_entry",
                               {{"text", excerpt(text)}}));
    const std::string_view name = trim(text.substr(0, mark));
    text = trim(text.substr(mark + 1));
    const std::string_view number = text.substr(0, text.find_first_of(" \t"));
    if (!(fromFile && number.empty() && boxOfCellCalled(rules, name)))
      writeNamed(sheet, name, pointsOf(name, number), column);
    text = trim(text.substr(number.size()));
  }
}

/// Whether a first line is a title to skip. A box with mistyped points must not be skipped as one, though
/// "Yahtzee night" is a title.
bool isSheetTitle(const Ruleset& rules, std::string_view line) {
  const std::size_t gap = line.find_last_of(" \t:");
  const std::optional<BoxId> box = boxOfCellCalled(rules, line.substr(0, gap));
  const bool hasDigits = line.find_first_of("0123456789") != std::string_view::npos;
  const bool isDated = line.find('/') != std::string_view::npos;
  return line.find('=') == std::string_view::npos && (!hasDigits || isDated) &&
         !parsePoints(line.substr(gap + 1)) && !boxCalled(rules, line.substr(0, line.find(':'))) &&
         (!box || box == boxCalled(rules, "yahtzee"));
}

Sheet readList(const Rules& rules, std::string_view text, SheetNotes& notes) {
  Sheet sheet(rules);
  const ColumnKind kind = rules->columns()[0].kind;
  const bool fillsInOrder =
      rules->columns().size() == 1 && (kind == ColumnKind::down || kind == ColumnKind::up);
  const bool fromFile = text.find('\n') != std::string_view::npos;
  bool isFirst = true;
  for (std::string_view line : words(text, "\n")) {
    line = trim(line.substr(0, line.find('#')));
    if (std::exchange(isFirst, false) && line.size() < trim(text).size() && isSheetTitle(*rules, line)) {
      if (!line.empty())
        notes.remarks.push_back(skippedLine(1 + std::count(text.data(), line.data(), '\n'), line));
      continue;
    }
    for (const std::string_view part : words(line, ";")) {
      ColumnList list;
      if (fillsInOrder) list.column = 0;
      for (std::string_view entry : split(part, ",")) {
        const std::size_t colon = entry.find(':');
        const std::string_view head = entry.substr(0, colon);
        const bool mayBeColumn =
            colon != std::string_view::npos && head.find_first_of(".=") == std::string_view::npos;
        if (mayBeColumn && (rules->columns().size() > 1 ? !boxCalled(*rules, head)
                                                        : columnCalled(*rules, head).has_value())) {
          list = {findColumn(*rules, trim(head))};
          entry = trim(entry.substr(colon + 1));
        }
        writeEntries(sheet, entry, list, fromFile, notes);
      }
    }
  }
  return sheet;
}

void writeJsonEntry(Sheet& sheet, const std::string& name, const Json& value,
                    std::optional<ColumnId> column) {
  if (value.is_number_integer() && std::abs(value.get<double>()) <= limits::kScore) {
    writeNamed(sheet, name, value.get<int>(), column);
  } else if (value.is_null() || (value.is_string() && value.get_ref<const std::string&>().empty())) {
    if (column && name != kExtraYahtzees) findBox(*sheet.rules(), name);
    if (!name.ends_with(kExtraYahtzees) && name != kSpareRolls && !column) sheet.rules()->cell(name);
  } else if (value.is_array() && !column) {
    ColumnList list{findColumn(*sheet.rules(), name)};
    for (const Json& points : value)
      list.take(sheet, points.is_null() ? std::nullopt : std::optional(pointsOf(name, exactJson(points))));
  } else if (value.is_object() && !column) {
    const ColumnId inner = findColumn(*sheet.rules(), name);
    for (auto item = value.begin(); item != value.end(); ++item)
      writeJsonEntry(sheet, item.key(), *item, inner);
  } else {
    writeNamed(sheet, name, pointsOf(name, value.is_string() ? value.get<std::string>() : exactJson(value)),
               column);
  }
}

}  // namespace

bool looksLikeJson(std::string_view text) {
  // Dice and timestamps may start with a bracket too, so look at what follows it.
  text = trim(text);
  return text.starts_with('{') ? trim(text.substr(1)).find_first_of("123456\xE2") != 0
                               : text.starts_with('[') && trim(text.substr(1)).find_first_of("{[\"]") == 0;
}

Sheet readTypedSheet(const Rules& rules, std::string_view text, SheetNotes& notes) try {
  if (text.size() > limits::kInputBytes) throw InputError("sheet", tooLarge(limits::kInputBytes));
  return looksLikeJson(text) ? readSheetJson(rules, parseJson(text, "sheet")) : readList(rules, text, notes);
} catch (const InputError& error) {
  throw error.at("sheet");
}

Sheet readSheetText(const Rules& rules, std::string_view text, SheetReader read) {
  SheetNotes notes;
  Sheet sheet = read(rules, text, notes);
  if (!notes.unscored.empty())
    throw InputError("sheet", Message(ErrorCode::notAnEntry, "error.sheet_line",
                                      {{"text", asCell(*rules, notes.unscored.front())}}));
  return sheet;
}

SheetOutline withUnscored(SheetOutline outline, const Sheet& sheet, const std::vector<Cell>& unscored) {
  const Ruleset& rules = *sheet.rules();
  const auto isIn = [](const std::vector<Cell>& cells, Cell cell) {
    return std::count(cells.begin(), cells.end(), cell) > 0;
  };
  for (const Cell cell : unscored) {
    if (sheet.isFilled(cell))
      throw InputError("sheet",
                       Message(ErrorCode::boxFilled, "error.sheet_twice", {{"box", asCell(rules, cell)}}));
    if (outline.open && isIn(*outline.open, cell))
      throw InputError("open",
                       Message(ErrorCode::badSheet, "error.open_filled", {{"box", asCell(rules, cell)}}));
  }
  if (outline.open || unscored.empty()) return outline;
  std::copy_if(rules.cells().begin(), rules.cells().end(), std::back_inserter(outline.open.emplace()),
               [&](Cell cell) { return !sheet.isFilled(cell) && !isIn(unscored, cell); });
  return outline;
}

BoxId nthToFill(const Ruleset& rules, ColumnId column, std::size_t place) {
  if (place >= rules.boxes().size())
    throw InputError("sheet",
                     Message(ErrorCode::badSheet, "error.sheet_overflow",
                             {{"column", asColumn(rules, column)}, {"count", rules.boxes().size()}}));
  BoxSet filled;
  for (; place > 0; --place) filled |= BoxSet::of(nextBoxes(rules, rules.columns()[column], filled).top());
  return nextBoxes(rules, rules.columns()[column], filled).top();
}

Sheet readSheetJson(const Rules& rules, const Json& json, SheetReader read, SheetNotes* notes) {
  if (json.is_string()) {
    const auto& text = json.get_ref<const std::string&>();
    return notes != nullptr ? read(rules, text, *notes) : readSheetText(rules, text, read);
  }
  const JsonView view(json, "sheet");
  const Json::object_t& entries = view.object();
  return view.reading([&] {
    Sheet sheet(rules);
    for (const auto& [name, value] : entries) writeJsonEntry(sheet, name, value, std::nullopt);
    return sheet;
  });
}

Json sheetJson(const Sheet& sheet) {
  Json json = Json::object();
  for (const Cell cell : sheet.rules()->cells()) {
    if (const auto points = sheet.points(cell)) json[sheet.rules()->cellName(cell)] = *points;
  }
  for (ColumnId column = 0; column < std::ssize(sheet.rules()->columns()); ++column) {
    if (sheet.extraYahtzees(column) > 0)
      json[extrasEntry(*sheet.rules(), column)] = sheet.extraYahtzees(column);
  }
  if (sheet.knowsSpareRolls() || sheet.spareRolls() != startOf(*sheet.rules())[0].spare)
    json[std::string(kSpareRolls)] = sheet.spareRolls();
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
