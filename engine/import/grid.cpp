// Tables as spreadsheets and Markdown save them.
#include "engine/import/grid.hpp"

#include <algorithm>
#include <utility>

#include "engine/import/tokens.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"
#include "engine/text/unicode.hpp"

namespace yatz::importer {
namespace {

/// The separator that most lines have, and how many do.
std::pair<char, std::size_t> separatorOf(std::string_view text) {
  std::pair<char, std::size_t> best{',', 0};
  // The comma comes last: where both appear as often, it is a decimal comma.
  for (const char separator : {'\t', ';', '|', ','}) {
    std::size_t lines = 0;
    bool isQuoted = false;
    bool isSeen = false;
    for (const char c : text) {
      if (c == '"') isQuoted = !isQuoted;
      if (c == '\n') isSeen = isQuoted = false;
      if (c == separator && !isQuoted && !std::exchange(isSeen, true)) ++lines;
    }
    if (lines > best.second) best = {separator, lines};
  }
  return best;
}

class CsvReader {
 public:
  CsvReader(std::string_view text, int line, char separator) : rest_(text), separator_(separator), line_(line) {}

  Grid read() {
    Grid grid;
    for (std::size_t cells = 0; !rest_.empty(); take('\n'), ++line_) {
      Row next = row();
      while (!next.cells.empty() && next.cells.back().empty()) next.cells.pop_back();
      cells += next.cells.size();
      if (cells > limits::kTableCells)
        fail(next.line, Message(ErrorCode::tooLarge, "error.too_many_cells", {{"limit", limits::kTableCells}}));
      if (!next.cells.empty()) grid.push_back(std::move(next));
    }
    return grid;
  }

 private:
  Row row() {
    Row row{line_, {}};
    const std::string_view line = rest_.substr(0, rest_.find('\n'));
    // `#,Box,Points` and `#1,Ana` are rows.
    const std::string_view first = trim(line.substr(0, line.find(separator_)));
    row.isComment = line.starts_with('#') && (first.size() == trim(line).size() || (first.find_first_of(" #", 1) == 1 && !parseWhole(first.substr(1))));
    if (row.isComment) row.cells = {std::string(trimMarks(line, std::string{'#', ' ', separator_}))};
    if (row.isComment || isRuled(line) || line.starts_with("sep=")) return rest_.remove_prefix(line.size()), row;
    do {
      row.cells.push_back(cell());
      if (row.cells.size() > limits::kCsvCells)
        fail(row.line, Message(ErrorCode::tooLarge, "error.csv_cells", {{"limit", limits::kCsvCells}}));
    } while (take(separator_));
    return row;
  }

  bool take(char c) { return rest_.starts_with(c) && (rest_.remove_prefix(1), true); }

  std::string cell() {
    std::string text;
    while (take(' ')) {
    }
    if (take('"')) {
      const int opened = line_;
      while (!take('"') || rest_.starts_with('"')) {
        if (rest_.empty()) fail(opened, Message("error.csv_quote"));
        if (rest_.front() == '\n') ++line_;
        text += rest_.front() == '\n' ? ' ' : rest_.front();
        rest_.remove_prefix(1);
      }
    }
    for (; !rest_.empty() && rest_.front() != separator_ && rest_.front() != '\n'; rest_.remove_prefix(1))
      text += rest_.front();
    const std::string_view plain = trim(text);
    const bool isStressed = plain.size() > 2 && plain.front() == plain.back() && plain.find_first_of("*_`~") == 0;
    return std::string(isStressed && separator_ == '|' ? trimMarks(plain, "*_`~ ") : plain);
  }

  [[noreturn]] static void fail(int line, const Message& why) { throw InputError("record", {atLine(line), why}); }

  std::string_view rest_;
  char separator_;
  int line_;
};

}  // namespace

std::string Row::text() const {
  std::vector<std::string> filled = cells;
  std::erase(filled, "");
  return join(filled);
}

bool isRuled(std::string_view line) {
  while (!line.empty()) {
    const char32_t code = unicode::take(line);
    if (unicode::isLetter(code) || (code >= '0' && code <= '9') || (code >= U'⚀' && code <= U'⚅') || code == U'↓' || code == U'⬇') return false;
  }
  return true;
}

std::vector<Grid> gridsOf(std::string_view text, int firstLine) {
  // Programs draw their tables with these.
  std::string plain(text);
  for (const char* bar : {"│", "┃", "║"}) replaceAll(plain, bar, "|");
  const auto [separator, separated] = separatorOf(plain);
  const std::vector<std::string_view> lines = words(plain, "\n");
  std::vector<Grid> grids;
  if (separated > 0) grids.push_back(CsvReader(plain, firstLine, separator).read());
  // A bar may also only set the labels off from cells that are lined up.
  const auto hasOneBar = [](std::string_view line) { return std::count(line.begin(), line.end(), '|') == 1; };
  const bool isLinedUp = 2 * separated <= lines.size() - std::count_if(lines.begin(), lines.end(), isRuled) + 2 * std::count_if(lines.begin(), lines.end(), hasOneBar);
  std::replace(plain.begin(), plain.end(), '|', ' ');
  if (isLinedUp) grids.push_back(alignedGrid(plain, firstLine));
  return grids;
}

}  // namespace yatz::importer
