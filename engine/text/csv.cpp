#include "engine/text/csv.hpp"

#include <algorithm>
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

class Reader {
 public:
  Reader(std::string_view text, const std::string& field)
      : rest_(text), field_(field), separator_(separatorOf(text)) {}

  bool done() const { return rest_.empty(); }

  CsvRow row() {
    CsvRow row{line_, {}};
    if (rest_.starts_with('#') || rest_.starts_with("sep="))
      rest_.remove_prefix(std::min(rest_.find('\n'), rest_.size()));
    do {
      row.cells.push_back(cell());
    } while (take(separator_));
    take('\n');
    ++line_;
    while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
    if (row.cells.size() > limits::kCsvCells) fail(row.line, Message("error.csv_cells", limits::kCsvCells));
    return row;
  }

 private:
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
    return std::string(trim(text));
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
  for (Reader reader(text, field); !reader.done();) {
    if (CsvRow row = reader.row(); !row.cells.empty()) rows.push_back(std::move(row));
  }
  return rows;
}

}  // namespace yatz
