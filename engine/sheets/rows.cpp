// Text into rows of cells. Where only spaces part the cells, their places on the line tell the columns.
#include <algorithm>
#include <span>

#include "engine/notation/ruleset_json.hpp"
#include "engine/notation/terms.hpp"
#include "engine/sheets/block.hpp"
#include "engine/sheets/card.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

/// Words, with the screen columns that they take.
struct Span {
  std::string text;
  int from = 0;
  int to = 0;
};

struct SpacedLine {
  int number = 0;
  std::string_view text;
  std::vector<Span> cells = {};
  int boxes = 0;
  /// Whether it starts with the name of a box or a sum, or with a number and then one.
  bool isNamed = false;
};

std::vector<Span> wordSpans(std::string_view line) {
  std::vector<Span> spans;
  const char* seen = line.data();
  int column = 0;
  for (const std::string_view word : words(line, " \t=:;")) {
    const std::string_view gap(seen, word.data() - seen);
    const int from =
        column + static_cast<int>(gap.size()) + (gap.find('\t') == std::string_view::npos ? 0 : 1);
    column = from + displayWidth(word);
    seen = word.data() + word.size();
    spans.push_back(
        {std::string(word.ends_with(',') ? word.substr(0, word.size() - 1) : word), from, column});
  }
  return spans;
}

std::string joinedWords(std::span<const Span> spans) {
  std::string text;
  for (const Span& word : spans) text += (text.empty() ? "" : " ") + word.text;
  return text;
}

bool isFigure(const Ruleset& rules, const Span& word) {
  return readEntry(rules, word.text).kind != Entry::Kind::text;
}

/// How many of the words, from the first, make the longest name.
std::size_t nameLength(const Ruleset& rules, std::span<const Span> spans) {
  constexpr std::size_t kMostWords = 6;
  std::size_t length = 0;
  std::string name;
  for (std::size_t i = 0; i < std::min(spans.size(), kMostWords); ++i) {
    if (i > 0 && spans[i].from > spans[i - 1].to + 1) break;
    name += (i == 0 ? "" : " ") + spans[i].text;
    // The 1 of "Total 1" is part of the name only if points follow.
    const bool takesPoints = i + 1 == spans.size() && parsePoints(spans[i].text);
    const bool isCut = std::count(name.begin(), name.end(), '(') != std::count(name.begin(), name.end(), ')');
    if (!takesPoints && !isCut && !(i == 1 && spans[0].text.ends_with('.') && isFigure(rules, spans[0])) &&
        isKnown(plainMeaning(rules, name)) && !fold(spans[i].text).empty())
      length = i + 1;
  }
  return length;
}

SpacedLine spacedLine(const Ruleset& rules, int number, std::string_view text) {
  SpacedLine line{number, text};
  const std::vector<Span> spans = wordSpans(text);
  if (spans.size() > limits::kCsvCells)
    throw InputError("", {atLine(number),
                          Message(ErrorCode::tooLarge, "error.csv_cells", {{"limit", limits::kCsvCells}})});
  bool afterFigure = true;
  bool afterName = false;
  for (std::size_t i = 0, length = 1; i < spans.size(); i += length) {
    const Span& word = spans[i];
    const bool isClose = i > 0 && word.from == spans[i - 1].to + 1;
    const std::size_t named = afterFigure || !isClose ? nameLength(rules, std::span(spans).subspan(i)) : 0;
    const bool isNumber = named == 0 && isFigure(rules, word) && !word.text.starts_with('+');
    const bool trails =
        word.text.find_first_of("(+") == 0 || isTerm(Term::unit, word.text) || rollIn(rules, word.text);
    length = std::max<std::size_t>(named, 1);
    // What follows a box's name is its points, however mistyped. `Yahtzee night` is a title, though.
    const bool followsName =
        afterName && !trails && !(line.cells.size() == 1 && builtInCalled(line.cells[0].text));
    afterName = named > 0 && isBox(plainMeaning(rules, joinedWords(std::span(spans).subspan(i, named))));
    if (!isClose || followsName || !(afterFigure ? trails : !isNumber)) line.cells.push_back({"", word.from});
    Span& cell = line.cells.back();
    cell.text += (cell.text.empty() ? "" : " ") + joinedWords(std::span(spans).subspan(i, length));
    cell.to = spans[i + length - 1].to;
    afterFigure = isNumber || (afterFigure && trails && isClose);
  }
  for (std::size_t i = 0; i < line.cells.size(); ++i) {
    const Meaning meaning = plainMeaning(rules, line.cells[i].text);
    line.boxes += isBox(meaning) ? 1 : 0;
    line.isNamed =
        line.isNamed || (isKnown(meaning) && (i == 0 || (i == 1 && isFigure(rules, line.cells[0]))));
  }
  return line;
}

/// The cells between gaps of two spaces or more.
std::vector<Span> wideCells(std::string_view text) {
  std::vector<Span> cells;
  int column = 0;
  while (!trim(text).empty()) {
    const std::size_t from = text.find_first_not_of(" \t\r");
    const std::string_view cell = trim(text.substr(from, text.find("  ", from) - from));
    column += static_cast<int>(from);
    cells.push_back({std::string(cell), column, column + displayWidth(cell)});
    column = cells.back().to;
    text.remove_prefix(from + cell.size());
  }
  return cells;
}

/// The stretches of the line that the cells of each column cover.
std::vector<Span> columnsOf(const std::vector<SpacedLine>& lines) {
  std::vector<Span> all;
  for (const SpacedLine& line : lines) {
    for (const Span& cell : line.cells.size() > 1 ? line.cells : std::vector<Span>())
      all.push_back({"", cell.from, cell.to});
  }
  std::sort(all.begin(), all.end(), [](const Span& a, const Span& b) { return a.from < b.from; });
  std::vector<Span> columns;
  for (const Span& span : all) {
    if (columns.empty() || span.from >= columns.back().to) columns.push_back(span);
    columns.back().to = std::max(columns.back().to, span.to);
  }
  return columns;
}

/// None unless each cell lies in a column of its own, and each column is real: it has a heading, or a cell in
/// most rows. Careless spacing makes columns that are neither.
std::vector<CsvRow> alignedRows(std::vector<SpacedLine> lines) {
  for (SpacedLine& line : lines) line.cells = wideCells(line.text);
  const std::vector<Span> columns = columnsOf(lines);
  if (columns.size() < 2 || columns.size() * lines.size() > limits::kTableCells) return {};
  std::vector<CsvRow> rows;
  std::vector<std::size_t> filled(columns.size());
  std::size_t split = 0;
  for (const SpacedLine& line : lines) {
    CsvRow& row = rows.emplace_back(CsvRow{line.number, {}});
    for (const Span& cell : line.cells) {
      const std::size_t column = std::partition_point(columns.begin(), columns.end() - 1,
                                                      [&](const Span& one) { return one.to <= cell.from; }) -
                                 columns.begin();
      if (column < row.cells.size()) return {};
      row.cells.resize(column);
      row.cells.push_back(cell.text);
      if (line.cells.size() > 1) filled[column] += split == 0 ? lines.size() : 1;
    }
    split += line.cells.size() > 1 ? 1 : 0;
  }
  return std::all_of(filled.begin() + 1, filled.end(), [&](std::size_t count) { return 2 * count > split; })
             ? rows
             : std::vector<CsvRow>();
}

bool namesBoxInCell(const Ruleset& rules, const std::vector<CsvRow>& rows) {
  const auto namesBox = [&](const std::string& cell) { return isBox(plainMeaning(rules, cell)); };
  // `ones=3, fh` is a list.
  const auto assigns = [](const std::string& cell) {
    return cell.find_first_of("=:") < cell.size() - (cell.ends_with(':') ? 1 : 0);
  };
  return std::any_of(rows.begin(), rows.end(), [&](const CsvRow& row) {
    const auto& cells = row.cells;
    return cells.size() > 1 && std::any_of(cells.begin(), cells.end(), namesBox) &&
           (rows.size() > 1 || (std::none_of(cells.begin(), cells.end(), assigns) &&
                                std::any_of(cells.begin(), cells.end(), parsePoints)));
  });
}

std::vector<std::string> textsOf(const std::vector<Span>& cells) {
  std::vector<std::string> texts;
  texts.reserve(cells.size());
  for (const Span& cell : cells) texts.push_back(cell.text);
  return texts;
}

/// `Ana: ones=3, twos=6` gives a heading, and a row for each box.
void addList(const Ruleset& rules, const SpacedLine& line, std::vector<CsvRow>& rows) {
  std::span cells(line.cells);
  if (!line.isNamed && line.text.find(':') != std::string_view::npos) {
    rows.push_back({line.number, {"player", std::string(trim(line.text.substr(0, line.text.find(':'))))}});
    return addList(rules,
                   {line.number, "", spacedLine(rules, 0, line.text.substr(line.text.find(':') + 1)).cells},
                   rows);
  }
  for (const Span& cell : cells) {
    if (&cell == cells.data() || !isFigure(rules, cell) || rows.back().cells.size() > 1)
      rows.push_back({line.number, {}});
    rows.back().cells.push_back(cell.text);
  }
}

bool isList(const SpacedLine& line) {
  const bool assigns = line.text.find('=') != std::string_view::npos;
  return (line.boxes > 1 && (assigns || line.text.find(',') != std::string_view::npos)) ||
         (line.boxes == 1 && assigns && !line.isNamed);
}

/// The names of the boxes over rows of figures, with no figure of its own.
bool headsRows(const Ruleset& rules, const SpacedLine& line) {
  return line.boxes > 2 && std::none_of(line.cells.begin(), line.cells.end(),
                                        [&](const Span& cell) { return isFigure(rules, cell); });
}

std::vector<SpacedLine> linesIn(std::string_view text) {
  std::vector<SpacedLine> lines;
  int number = 0;
  for (std::size_t start = 0; start < text.size();
       start = std::min(text.find('\n', start), text.size()) + 1) {
    const std::string_view whole = text.substr(start, text.find('\n', start) - start);
    ++number;
    const bool isRule = whole.find_first_not_of(" \t-=_+*\xE2\x94\x80\x95\x90") == std::string_view::npos;
    const bool isComment = whole.starts_with("# ") && !whole.starts_with("#  ");
    if (isRule || isComment) continue;
    if (lines.size() == limits::kFileLines)
      throw InputError("",
                       Message(ErrorCode::tooLarge, "error.too_many_lines", {{"limit", limits::kFileLines}}));
    lines.push_back({number, whole});
  }
  return lines;
}

/// A heading keeps its numbers, as in `Game 1  Game 2`, and may lack the corner.
std::vector<std::string> headingRow(std::string_view text, std::size_t width) {
  std::vector<Span> cells = wideCells(text);
  if (const std::vector<Span> each = wordSpans(text); cells.size() == 1 && width > 2) cells = each;
  if (cells.size() + 1 == width && (width > 2 || cells[0].from > 2)) cells.insert(cells.begin(), Span());
  return cells.size() == width ? textsOf(cells) : std::vector{std::string(trim(text))};
}

/// Where nothing is lined up, only the order of a line's numbers tells whose they are.
std::vector<CsvRow> looseRows(const Ruleset& rules, std::vector<SpacedLine> lines) {
  std::ptrdiff_t named = 0;
  std::ptrdiff_t others = 0;
  std::size_t width = 2;
  bool isAcross = false;
  for (SpacedLine& line : lines) {
    line = spacedLine(rules, line.number, line.text);
    isAcross = isAcross || headsRows(rules, line);
    const bool endsInFigure = !line.cells.empty() && isFigure(rules, line.cells.back());
    if (isAcross) line.isNamed = headsRows(rules, line) || (line.cells.size() > 2 && endsInFigure);
    named += line.isNamed || isList(line) ? 1 : 0;
    others += !line.isNamed && !isList(line) && endsInFigure ? 1 : 0;
    line.isNamed = line.isNamed && (isAcross || !isList(line));
    if (line.isNamed) width = std::max(width, line.cells.size());
  }
  if (2 * named <= 3 * others) return {};
  std::vector<CsvRow> rows;
  for (const SpacedLine& line : lines) {
    if (line.isNamed && line.cells.size() != width && line.cells.size() > 1)
      throw InputError("", {atLine(line.number), Message(ErrorCode::badRecord, "record.ragged")});
    const bool holdsPoints = line.cells.size() == width && isFigure(rules, line.cells.back()) &&
                             !isTerm(Term::game, line.cells[0].text);
    if (!isAcross && isList(line)) {
      addList(rules, line, rows);
    } else {
      rows.push_back(
          {line.number, line.isNamed || holdsPoints ? textsOf(line.cells) : headingRow(line.text, width)});
    }
  }
  return rows;
}

/// None unless some cell names a box.
std::vector<CsvRow> splitRows(const Ruleset& rules, std::string_view text) {
  std::string plain(text);
  replaceAll(plain, "│", "|");
  std::vector<CsvRow> rows = parseCsv(plain, "");
  if (!namesBoxInCell(rules, rows)) rows.clear();
  return rows;
}

}  // namespace

bool isSplitCard(const Ruleset& rules, std::string_view text) { return !splitRows(rules, text).empty(); }

std::vector<CsvRow> cardRows(const Ruleset& rules, std::string_view text) {
  std::vector<CsvRow> rows = splitRows(rules, text);
  if (!rows.empty()) return rows;
  const std::vector<SpacedLine> lines = linesIn(text);
  rows = alignedRows(lines);
  // A line that holds its points after one space was not split with the others.
  const auto isUnsplit = [&](const CsvRow& row) {
    const SpacedLine line = row.cells.empty() ? SpacedLine() : spacedLine(rules, row.line, row.cells.front());
    return line.isNamed && line.cells.size() > 1 && isFigure(rules, line.cells[1]) &&
           !isKnown(plainMeaning(rules, row.cells.front()));
  };
  return namesBoxInCell(rules, rows) && std::none_of(rows.begin(), rows.end(), isUnsplit)
             ? rows
             : looseRows(rules, lines);
}

Message skippedRow(const CsvRow& row) { return skippedLine(row.line, trim(join(row.cells, " "))); }

}  // namespace yatz
