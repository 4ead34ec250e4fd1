#include "engine/text/csv.hpp"

#include <utility>

#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

char separatorOf(std::string_view text) {
  char best = ',';
  int mostLines = 0;
  // The comma comes last: where both appear as often, it is a decimal comma.
  for (const char separator : {'\t', ';', '|', ','}) {
    int lines = 0;
    bool quoted = false;
    bool seen = false;
    for (const char c : text) {
      if (c == '"') quoted = !quoted;
      if (c == '\n') seen = quoted = false;
      if (c == separator && !quoted && !std::exchange(seen, true)) ++lines;
    }
    if (lines > mostLines) {
      best = separator;
      mostLines = lines;
    }
  }
  return best;
}

class CsvReader {
 public:
  CsvReader(std::string_view text, const std::string& field)
      : rest_(text), field_(field), separator_(separatorOf(text)) {}

  bool done() const { return rest_.empty(); }

  CsvRow row() {
    CsvRow row{line_, {}};
    const std::string_view line = rest_.substr(0, rest_.find('\n'));
    if (holdsNoCells(line)) rest_.remove_prefix(line.size());
    do {
      row.cells.push_back(cell());
      if (row.cells.size() > limits::kCsvCells)
        fail(row.line, Message(ErrorCode::tooLarge, "error.csv_cells", {{"limit", limits::kCsvCells}}));
    } while (take(separator_));
    take('\n');
    ++line_;
    while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
    return row;
  }

 private:
  bool holdsNoCells(std::string_view line) const {
    const bool isRule = separator_ == '|' && line.find_first_not_of("|-:=+ ") == std::string_view::npos;
    if (isRule || line.starts_with("sep=")) return true;
    if (!line.starts_with('#')) return false;
    const std::size_t end = line.find(separator_);
    const std::string_view first = line.substr(1, end - 1);
    return end == std::string_view::npos ||
           (first.find_first_of(" #") == 0 && !trim(first).empty() && !parseWhole(first));
  }

  bool take(char c) {
    if (!rest_.starts_with(c)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  std::string cell() {
    std::string text;
    while (take(' ')) {
    }
    if (take('"')) {
      const int opened = line_;
      while (!take('"') || rest_.starts_with('"')) {
        if (done()) fail(opened, Message("error.csv_quote"));
        if (rest_.front() == '\n') ++line_;
        text += rest_.front();
        rest_.remove_prefix(1);
      }
    }
    for (; !done() && rest_.front() != separator_ && rest_.front() != '\n'; rest_.remove_prefix(1))
      text += rest_.front();
    const std::string_view plain = trim(text);
    const bool isStressed =
        plain.size() > 2 && plain.front() == plain.back() && plain.find_first_of("*_`") == 0;
    return std::string(isStressed && separator_ == '|' ? trimMarks(plain, "*_` ") : plain);
  }

  [[noreturn]] void fail(int line, const Message& why) const {
    throw InputError(field_, {atLine(line), why});
  }

  std::string_view rest_;
  const std::string& field_;
  char separator_;
  int line_ = 1;
};

}  // namespace

std::vector<CsvRow> parseCsv(std::string_view text, const std::string& field) {
  std::vector<CsvRow> rows;
  std::size_t cells = 0;
  for (CsvReader reader(text, field); !reader.done();) {
    CsvRow row = reader.row();
    cells += row.cells.size();
    if (cells > limits::kTableCells)
      throw InputError(
          field, Message(ErrorCode::tooLarge, "error.too_many_cells", {{"limit", limits::kTableCells}}));
    if (rows.size() == limits::kFileLines)
      throw InputError(field,
                       Message(ErrorCode::tooLarge, "error.too_many_lines", {{"limit", limits::kFileLines}}));
    if (!row.cells.empty()) rows.push_back(std::move(row));
  }
  return rows;
}

}  // namespace yatz
