// Tables that are typed with spaces: lined up in columns, or just one number after another.
#include "engine/import/pane.hpp"
#include "engine/notation/names.hpp"

namespace yatz::importer {
namespace {

/// A cell, and the character positions that it spans in its line.
struct Piece {
  std::string text;
  int from = 0, to = 0;
};
using Pieces = std::vector<Piece>;

struct TypedLine {
  int number = 0;
  Pieces pieces;
  bool isComment = false, hasValues = false;
};

bool isValue(Text word) { return parsePoints(word) || is(word, "blank") || word == "_"; }

/// Whether the word only leads the eye from a label to its number.
bool isLeader(Text word) {
  return timesIn(words("= : -> => →"), word) > 0 || (word.size() > 1 && trimMarks(word, "._").empty());
}

/// Whether a number is part of the words before it, as in `Game 2` and `Total 1`.
bool belongsTo(const std::string& before, const std::string& number, bool isLast) {
  return (!isLast && summaryCalled(before + number)) || is(before, "game turn player roll") ||
         (mentions(before, "sum") && is(words(before).back(), "section plural") &&
          parseWhole(number) <= kFaces);
}

/// Cuts a line into cells at two spaces, or at one space after a colon or before a run of values.
Pieces piecesOf(Text line) {
  Pieces all;
  for (int at = 0; !line.empty();) {
    const Text word = line.substr(0, line.find_first_of(" \t"));
    if (!word.empty()) all.push_back({std::string(word), at, at + displayWidth(word)});
    at += displayWidth(word) + (line.substr(word.size()).starts_with('\t') ? 2 : 1);
    line.remove_prefix(std::min(word.size() + 1, line.size()));
  }
  // From the right: whether each word is a value with only values, or a gap, after it.
  std::vector<bool> isCell(all.size() + 1, true);
  for (std::size_t i = all.size(); i-- > 0;) {
    const bool endsCell = isCell[i + 1] || all[i + 1].from > all[i].to + 1 || is(all[i + 1].text, "unit");
    isCell[i] = endsCell && (isValue(all[i].text) || isLeader(all[i].text));
  }
  Pieces pieces;
  for (std::size_t i = 0; i < all.size(); ++i) {
    const bool isBullet = i == 0 && all.size() > 2 && !isCell[1] && isRuled(all[0].text);
    if (isBullet || isLeader(all[i].text)) continue;
    Piece* last = pieces.empty() ? nullptr : &pieces.back();
    const bool isNear = last && all[i].from == last->to + 1 && !last->text.ends_with(':');
    const bool joins = isNear && (!isCell[i] || belongsTo(last->text, all[i].text, i + 1 == all.size()));
    joins ? void(*last = {last->text + ' ' + all[i].text, last->from, all[i].to}) : pieces.push_back(all[i]);
  }
  return pieces;
}

/// Where each column lies, judged by the lines that have every cell. Empty if the columns overlap, as they do
/// when nothing is lined up.
Pieces columnsOf(std::span<const TypedLine> lines, std::size_t width) {
  Pieces columns(width, {"", std::numeric_limits<int>::max(), 0});
  bool hasGaps = false;
  for (const auto& [number, pieces, isComment, hasValues] : lines) {
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      hasGaps = hasGaps || (i > 0 && pieces[i].from > pieces[i - 1].to + 1);
      if (pieces.size() < width) continue;
      columns[i] = {"", std::min(columns[i].from, pieces[i].from), std::max(columns[i].to, pieces[i].to)};
    }
  }
  const auto overlap = [](auto& left, auto& right) { return left.to >= right.from; };
  if (!hasGaps || std::adjacent_find(columns.begin(), columns.end(), overlap) != columns.end()) return {};
  return columns;
}

/// Puts each piece in the column nearest to it. Empty if two would share a column.
std::vector<std::string> placed(const Pieces& pieces, const Pieces& columns) {
  std::vector<std::string> cells;
  for (const Piece& piece : pieces) {
    const auto gap = [&](auto& to) { return std::max({to.from - piece.to, piece.from - to.to, -1}); };
    const auto isNearer = [&](const Piece& a, const Piece& b) { return gap(a) < gap(b); };
    const auto place = std::min_element(columns.begin(), columns.end(), isNearer) - columns.begin();
    if (columns.empty() || place < std::ssize(cells)) return {};
    cells.resize(place);
    cells.push_back(piece.text);
  }
  return cells;
}

/// Whether one cell is really a name for each column, as `Ana Bob` is over two.
bool namesColumns(Text text, std::size_t width) {
  const auto tokens = tokensOf(text);
  const int capitals = countOf(tokens, &Token::isCapitalised);
  const std::size_t names = words(text).size();
  return width > 2 && !hasDigits(text) && !isAnyBox(text) &&
         (capitals == 0 || capitals + 1 == std::ssize(tokens)) &&
         (names == width ? tokens[0].is("box player") : names + 1 == width && termsAmong(text).empty());
}

Row rowOf(const TypedLine& line, std::size_t width, const Pieces& columns) {
  Row row{line.number, {}, line.isComment, true};
  for (const Piece& piece : line.pieces) row.cells.push_back(piece.text);
  if (row.cells.size() >= width || line.isComment) return row;
  std::vector<std::string> cells = placed(line.pieces, columns);
  if (row.cells.size() == 1 && namesColumns(row.cells[0], width)) {
    const auto names = words(line.pieces[0].text);
    row.cells.assign(names.begin(), names.end());
    cells.clear();
  } else if (row.cells.size() == 1 && (columns.empty() || line.pieces[0].from <= columns[0].to)) {
    return row;
  }
  // A header that is one cell short lacks its corner, the cell above the labels.
  const bool isHeader = !line.hasValues && row.cells.size() + 1 >= width;
  if (isHeader && !cells.empty() && !cells[0].empty() && !is(cells[0], "box player")) cells.clear();
  if (isHeader) row.cells.insert(row.cells.begin(), width - row.cells.size(), "");
  row.isRagged = cells.empty() && line.hasValues;
  if (!cells.empty()) row.cells = std::move(cells);
  return row;
}

std::vector<TypedLine> typedLinesOf(Text text, int number) {
  std::vector<TypedLine> lines;
  int margin = std::numeric_limits<int>::max() / 2;
  for (std::size_t from = 0; from < text.size(); ++number) {
    const Text whole = text.substr(from, text.find('\n', from) - from);
    from += whole.size() + 1;
    // Before two spaces, `#` heads a column.
    const Text line = whole.find(" #  ") < whole.size() ? whole : whole.substr(0, whole.find(" # "));
    if (isRuled(line)) continue;
    const bool isComment = line.starts_with("##") || (line.starts_with("# ") && !line.starts_with("#  "));
    const bool isWhole = isComment || line.size() > limits::kDescriptionBytes;
    const Pieces pieces = isWhole ? Pieces{{std::string(trimMarks(line, "# "))}} : piecesOf(line);
    if (pieces.empty()) continue;
    const auto holdsValue = [&](auto& one) { return &one > pieces.data() && isValue(words(one.text)[0]); };
    lines.push_back({number, pieces, isComment, anyOf(pieces, holdsValue)});
    margin = std::min(margin, static_cast<int>(line.find_first_not_of(' ')));
  }
  // An indented header has an empty cell above the labels.
  for (TypedLine& line : lines) {
    if (line.pieces.size() > 1 && line.pieces[0].from > margin + 2 && !line.hasValues)
      line.pieces.insert(line.pieces.begin(), {"", margin, margin + 1});
  }
  return lines;
}

}  // namespace

Grid alignedGrid(Text text, int firstLine) {
  const auto lines = typedLinesOf(text, firstLine);
  Grid grid;
  // A table runs until the next header, since the next one may have other columns.
  for (auto first = lines.begin(), last = first; first != lines.end(); first = last) {
    std::size_t width = 0;
    for (bool hasValues = false; last != lines.end(); hasValues = last++->hasValues || hasValues) {
      const std::string& corner = last->pieces[0].text;
      const bool mayHead = hasValues && !last->hasValues && last->pieces.size() > 1;
      const bool isApart = mayHead && (last[-1].number + 1 < last->number || last[-1].pieces.size() == 1);
      if (mayHead && (corner.empty() || (isApart && is(corner, "box player date game")))) break;
      width = std::max(width, last->pieces.size());
    }
    const Pieces columns = columnsOf(spanBetween(first, last), width);
    for (const TypedLine& line : spanBetween(first, last)) grid.push_back(rowOf(line, width, columns));
  }
  return grid;
}

}  // namespace yatz::importer
