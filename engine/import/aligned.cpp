// Tables that are typed with spaces: lined up in columns, or just one number after another.
#include <algorithm>

#include "engine/import/grid.hpp"
#include "engine/import/tokens.hpp"
#include "engine/notation/names.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"

namespace yatz::importer {
namespace {

/// A cell, and the places on the screen that it takes.
struct Piece {
  std::string text;
  int from = 0;
  int to = 0;
};

struct TypedLine {
  int number = 0;
  std::vector<Piece> pieces;
  bool isComment = false;
  bool hasValues = false;
};

bool isValue(std::string_view word) { return parsePoints(word) || termsOf(word).has(Term::blank) || word == "_"; }

/// Whether the word only leads the eye from a label to its number.
bool isLeader(std::string_view word) {
  return word == "=" || word == ":" || word == "->" || word == "→" || word == "=>" ||
         (word.size() > 1 && word.find_first_not_of("._") == std::string_view::npos);
}

/// Whether a number is part of the words before it, as in `Game 2` and `Total 1`.
bool belongsTo(const std::string& before, std::string_view number, bool isLast) {
  const Terms terms = termsOf(before);
  return (!isLast && summaryCalled(before + std::string(number))) || terms.has(Term::game, Term::turn, Term::player, Term::roll) ||
         (termsAmong(before).has(Term::sum) && termsOf(words(before).back()).has(Term::section, Term::plural) && parseWhole(number) <= kFaces);
}

/// Two spaces part cells. So does one after a colon, or before a run of values. Where `hasDashes`, a dash
/// after the label is no value.
std::vector<Piece> piecesOf(std::string_view line, bool hasDashes) {
  std::vector<Piece> all;
  int at = 0;
  for (std::size_t from = 0; from < line.size();) {
    const std::size_t end = std::min(line.find_first_of(" \t", from), line.size());
    const int width = displayWidth(line.substr(from, end - from));
    if (end > from) all.push_back({std::string(line.substr(from, end - from)), at, at + width});
    at += width + (line.substr(end).starts_with('\t') ? 2 : 1);
    from = end + 1;
  }
  // From the right: whether each word is a value with only values, or a gap, after it.
  std::vector<bool> isCell(all.size() + 1, true);
  for (std::size_t i = all.size(); i-- > 0;) {
    const bool endsCell = isCell[i + 1] || all[i + 1].from > all[i].to + 1 || termsOf(all[i + 1].text).has(Term::unit);
    isCell[i] = endsCell && (isValue(all[i].text) || isLeader(all[i].text));
  }
  std::vector<Piece> pieces;
  for (std::size_t i = 0; i < all.size(); ++i) {
    const bool isDash = all[i].text == "-" || all[i].text == "–" || all[i].text == "—";
    const bool isBullet = i == 0 && all.size() > 2 && !isCell[1] && (isDash || all[i].text == "*" || all[i].text == "•");
    if (isBullet || isLeader(all[i].text) || (hasDashes && isDash && pieces.size() == 1)) continue;
    const bool joins = !pieces.empty() && all[i].from == pieces.back().to + 1 && !pieces.back().text.ends_with(':') &&
                       (!isCell[i] || belongsTo(pieces.back().text, all[i].text, i + 1 == all.size()));
    if (joins) pieces.back() = {pieces.back().text + ' ' + all[i].text, pieces.back().from, all[i].to};
    if (!joins) pieces.push_back(all[i]);
  }
  return pieces;
}

/// Whether nearly every line has a dash straight after its label, as `Ones - 3` does.
bool dashesLead(const std::vector<TypedLine>& lines) {
  std::size_t rows = 0;
  std::size_t dashed = 0;
  bool leadsValue = false;
  for (const TypedLine& line : lines) {
    const bool isDashed = line.hasValues && line.pieces.size() > 1 && line.pieces[1].text.find_first_of("-\xE2") == 0 && parsePoints(line.pieces[1].text) == 0;
    rows += line.hasValues ? 1 : 0;
    dashed += isDashed ? 1 : 0;
    leadsValue = leadsValue || (isDashed && line.pieces.size() == 3);
    // Under a header, the dashes are somebody's.
    if (!line.hasValues && line.pieces.size() > 2) return false;
  }
  return leadsValue && 3 * dashed >= 2 * rows;
}

/// Where each column lies, by the fullest lines. None if they overlap, as they do when nothing is lined up.
std::vector<Piece> columnsOf(const std::vector<const TypedLine*>& lines, std::size_t width) {
  std::vector<Piece> columns;
  for (const TypedLine* line : lines) {
    if (line->pieces.size() != width) continue;
    if (columns.empty()) columns = line->pieces;
    for (std::size_t i = 0; i < width; ++i)
      columns[i] = {"", std::min(columns[i].from, line->pieces[i].from), std::max(columns[i].to, line->pieces[i].to)};
  }
  const auto overlap = [](const Piece& left, const Piece& right) { return left.to >= right.from; };
  const auto hasGap = [](const TypedLine* line) {
    return std::adjacent_find(line->pieces.begin(), line->pieces.end(), [](const Piece& left, const Piece& right) { return right.from > left.to + 1; }) != line->pieces.end();
  };
  const bool isLinedUp = std::adjacent_find(columns.begin(), columns.end(), overlap) == columns.end() && std::any_of(lines.begin(), lines.end(), hasGap);
  return isLinedUp ? columns : std::vector<Piece>();
}

/// Each piece under the column that it is nearest to. None if two would share one.
std::vector<std::string> placed(const std::vector<Piece>& pieces, const std::vector<Piece>& columns) {
  std::vector<std::string> cells;
  for (const Piece& piece : pieces) {
    const auto distance = [&](const Piece& column) { return std::max({column.from - piece.to + 1, piece.from - column.to + 1, 0}); };
    const auto nearest = std::min_element(columns.begin(), columns.end(), [&](const Piece& a, const Piece& b) { return distance(a) < distance(b); });
    if (nearest == columns.end() || nearest - columns.begin() < std::ssize(cells)) return {};
    cells.resize(nearest - columns.begin());
    cells.push_back(piece.text);
  }
  return cells;
}

Row rowOf(const TypedLine& line, std::size_t width, const std::vector<Piece>& columns) {
  Row row{line.number, {}, false, line.isComment, true};
  for (const Piece& piece : line.pieces) row.cells.push_back(piece.text);
  if (row.cells.size() >= width || line.isComment) return row;
  if (!line.hasValues && row.cells.size() == 1) {
    // `Ana Bob` over two columns is their names.
    const std::vector<Token> tokens = tokensOf(row.cells[0]);
    const std::vector<std::string_view> names = words(line.pieces[0].text);
    const bool areAlike = std::all_of(tokens.begin(), tokens.end() - 1, [&](const Token& one) { return one.isWord() && one.isCapitalised() == tokens[0].isCapitalised(); });
    const bool isIndented = !columns.empty() && line.pieces[0].from > columns[0].to;
    if ((width > 2 && areAlike && names.size() + 1 == width && termsAmong(row.cells[0]).empty()) || (width > 2 && areAlike && names.size() == width && termsOf(names[0]).has(Term::box, Term::player))) {
      row.cells.assign(names.begin(), names.end());
    } else if (!isIndented) {
      return row;
    }
  }
  const bool isHeader = !line.hasValues && row.cells.size() + 1 >= width;
  std::vector<std::string> cells = row.cells.size() == line.pieces.size() ? placed(line.pieces, columns) : std::vector<std::string>();
  if (!cells.empty() && (!isHeader || cells[0].empty() || row.cells[0].empty() || termsOf(cells[0]).has(Term::box, Term::player))) {
    row.cells = std::move(cells);
  } else if (isHeader) {
    row.cells.insert(row.cells.begin(), width - row.cells.size(), "");
  } else {
    row.isRagged = line.hasValues;
  }
  return row;
}

}  // namespace

Grid alignedGrid(std::string_view text, int firstLine) {
  int margin = std::numeric_limits<int>::max() / 2;
  for (const std::string_view line : words(text, "\n")) {
    const std::size_t before = text.rfind('\n', line.data() - text.data()) + 1;
    if (!isRuled(line)) margin = std::min(margin, static_cast<int>(line.data() - text.data() - before));
  }
  const auto linesOf = [&](bool hasDashes) {
    std::vector<TypedLine> lines;
    int number = firstLine;
    for (std::size_t from = 0; from < text.size(); ++number) {
      const std::string_view whole = text.substr(from, text.find('\n', from) - from);
      from += whole.size() + 1;
      const std::string_view line = whole.substr(0, whole.find(" #  ") == std::string_view::npos ? whole.find(" # ") : whole.size());
      if (isRuled(line)) continue;
      if (line.find_first_of(" #", 1) == 1 && line.starts_with('#') && line.substr(0, 3) != "#  ") {
        lines.push_back({number, {{std::string(trimMarks(line, "# "))}}, true});
        continue;
      }
      TypedLine& typed = lines.emplace_back(TypedLine{number, line.size() > limits::kDescriptionBytes ? std::vector{Piece{std::string(line)}} : piecesOf(line, hasDashes)});
      // A header that is indented has an empty corner.
      const bool isIndented = typed.pieces.size() > 1 && typed.pieces[0].from > margin + 2;
      typed.hasValues = typed.pieces.size() > 1 && std::any_of(typed.pieces.begin() + 1, typed.pieces.end(), [](const Piece& one) { return isValue(words(one.text).front()); });
      if (isIndented && !typed.hasValues) typed.pieces.insert(typed.pieces.begin(), {"", margin, margin + 1});
    }
    return lines;
  };
  std::vector<TypedLine> lines = linesOf(false);
  if (dashesLead(lines)) lines = linesOf(true);
  // A table runs until the next header, since the next one may have other columns.
  Grid grid;
  for (std::size_t first = 0, last = 0; first < lines.size(); first = last) {
    std::vector<const TypedLine*> rows;
    std::size_t width = 0;
    for (bool hasValues = false; last < lines.size(); ++last) {
      const TypedLine& line = lines[last];
      const bool isApart = last > 0 && (lines[last - 1].number + 1 < line.number || lines[last - 1].pieces.size() == 1);
      if (hasValues && !line.hasValues && line.pieces.size() > 1 && (line.pieces[0].text.empty() || (isApart && termsOf(line.pieces[0].text).has(Term::box, Term::player, Term::date, Term::game)))) break;
      hasValues = hasValues || line.hasValues;
      if (line.hasValues || line.pieces.size() > 1) rows.push_back(&line);
      if (line.hasValues) width = std::max(width, line.pieces.size());
    }
    // A header may be the only line that has every column.
    for (const TypedLine* line : rows) width = std::max(width, line->pieces.size());
    std::vector<Piece> columns = columnsOf(rows, width);
    for (std::size_t i = first; i < last; ++i) {
      if (!lines[i].pieces.empty()) grid.push_back(rowOf(lines[i], width, columns));
    }
  }
  return grid;
}

}  // namespace yatz::importer
