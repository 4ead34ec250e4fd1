// A record as a table: `player,roll1,keep1,roll2,keep2,roll3,box,points`, in any order.
#include <algorithm>
#include <map>
#include <span>
#include <utility>

#include "engine/notation/names.hpp"
#include "engine/notation/scorecard.hpp"
#include "engine/record/formats.hpp"
#include "engine/record/lines.hpp"
#include "engine/text/csv.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

/// Titles and headers stand above the names of the columns, but not many.
constexpr std::size_t kLinesAboveTable = 50;

/// The plain name of the column that a heading means: `box`, `roll2`.
std::optional<std::string> fieldHeaded(std::string_view heading) {
  heading = trim(heading.substr(0, heading.find('(')));
  for (const char* key : {"player", "box", "points", "announce", "final", "bonus", "rules"}) {
    if (isRecordWord(key, heading)) return key;
  }
  if (heading.empty() || heading.back() < '1' || heading.back() > '0' + kMaxRolls) return std::nullopt;
  for (const char* key : {"roll", "keep"}) {
    if (isRecordWord(key, heading.substr(0, heading.size() - 1))) return std::string(key) + heading.back();
  }
  return std::nullopt;
}

/// `box,points` alone is a sheet, which has no order of play.
template <class Cells>
bool isTurnsHeader(const Cells& cells) {
  constexpr std::size_t kMostHeadings = 64;
  bool hasBox = false;
  bool hasDice = false;
  int others = 0;
  for (std::size_t i = 0; i < std::min(cells.size(), kMostHeadings); ++i) {
    const std::string field = fieldHeaded(cells[i]).value_or("");
    hasBox = hasBox || field == "box";
    hasDice = hasDice || field.starts_with("roll") || field == "final";
    others += field == "player" || field == "points" ? 1 : 0;
  }
  return (hasBox && others >= 2) || (hasDice && (hasBox || others > 0));
}

class TurnTable {
 public:
  explicit TurnTable(const CsvRow& header) : width_(header.cells.size()) {
    for (std::size_t i = 0; i < width_; ++i) {
      const std::string& heading = header.cells[i];
      if (const auto field = fieldHeaded(heading)) {
        if (!places_.emplace(*field, i).second)
          throw InputError("record", Message("record.column_twice", *field));
      } else {
        unknown_.emplace_back(heading, i);
      }
    }
    // Unknown columns, such as notes, are ignored; but not a misspelt one, whose data would be lost.
    std::vector<std::string> missing{"box",   "player", "points", "announce", "final", "bonus",
                                     "roll1", "roll2",  "roll3",  "keep1",    "keep2"};
    std::erase_if(missing, [&](const std::string& field) { return places_.contains(field); });
    for (const auto& [heading, place] : unknown_) {
      if (const auto meant = nearest(heading, missing); meant && fold(heading)[0] == meant->front())
        throw InputError("record", {Message("error.column_unknown", excerpt(heading)),
                                    Message("error.did_you_mean", *meant)});
    }
    if (!places_.contains("box")) throw InputError("record", Message("record.no_box_column"));
  }

  std::string at(const CsvRow& row, const std::string& field) const {
    const auto place = places_.find(field);
    return std::string(place == places_.end() ? "" : row.cell(place->second));
  }

  /// The unknown columns that hold something.
  std::vector<std::string> unread(std::span<const CsvRow> body) const {
    std::vector<std::string> headings;
    for (const auto& [heading, place] : unknown_) {
      const auto filled = std::find_if(body.begin(), body.end(),
                                       [at = place](const CsvRow& row) { return !row.cell(at).empty(); });
      if (filled == body.end()) continue;
      headings.push_back(heading.empty() ? std::string(filled->cell(place)) : heading);
    }
    return headings;
  }

  /// Nothing for a row that holds no turn, such as a total.
  std::optional<TurnFields> fields(const CsvRow& row) const {
    if (row.cells.size() > width_)
      throw InputError("record", Message("record.row_too_long", row.cells.size(), width_));
    TurnFields fields{
        {}, {}, at(row, "announce"), at(row, "final"), at(row, "box"), at(row, "points"), at(row, "bonus")};
    bool hasDice = !fields.finalDice.empty();
    for (int i = 1; i <= kMaxRolls; ++i) {
      fields.rolls.push_back(at(row, "roll" + std::to_string(i)));
      fields.keeps.push_back(at(row, "keep" + std::to_string(i)));
      hasDice = hasDice || !fields.rolls.back().empty() || !fields.keeps.back().empty();
    }

    const bool isTotal =
        summaryCalled(fields.box.empty() ? std::string_view(row.cells[0]) : fields.box) == SummaryRow::total;
    const bool isBlank = !hasDice && fields.box.empty() && fields.points.empty();
    return isBlank || (isTotal && !fields.points.empty()) ? std::nullopt : std::optional(fields);
  }

 private:
  std::size_t width_;
  std::map<std::string, std::size_t> places_;
  /// Each heading, and its place.
  std::vector<std::pair<std::string, std::size_t>> unknown_;
};

}  // namespace

bool looksLikeCsvRecord(std::string_view text) {
  const std::vector<std::string_view> lines = words(text, "\n");
  return std::any_of(
      lines.begin(), lines.begin() + static_cast<std::ptrdiff_t>(std::min(lines.size(), kLinesAboveTable)),
      [](std::string_view line) {  // A ruleset in a header, or a player's name, may hold the same words.
        return !line.starts_with('#') && line.find(':') == std::string_view::npos &&
               isTurnsHeader(words(line, ",;\t|\""));
      });
}

Record readCsvRecord(std::string_view text, const RulesChoice& choice) {
  std::vector<RecordLine> lines = recordLines(text);
  const std::vector<CsvRow> rows = parseCsv(withoutHeaders(text, lines), "record");
  const auto header =
      std::find_if(rows.begin(), rows.end(), [](const CsvRow& row) { return isTurnsHeader(row.cells); });
  if (header == rows.end()) throw InputError("record", Message("record.mixed_separators"));
  const TurnTable table = atRecordLine(header->line, [&] { return TurnTable(*header); });
  // A `rules` column says on every row what a header would say once.
  std::string named;
  for (auto row = header + 1; row != rows.end(); ++row) {
    const std::string rules = table.at(*row, "rules");
    if (!rules.empty() && row->cells != header->cells && std::exchange(named, rules) != rules)
      lines.push_back({row->line, RecordHeader::rules, {}, rules});
  }
  RecordBuilder builder = builderFor(lines, choice);
  for (auto row = rows.begin(); row != header; ++row) builder.skip(skippedRow(*row));
  for (const std::string& heading : table.unread(std::span(rows).subspan(header + 1 - rows.begin())))
    builder.skip(Message("record.skipped_column", excerpt(heading)));
  for (auto row = header + 1; row != rows.end(); ++row) {
    if (row->cells == header->cells) continue;
    atRecordLine(row->line, [&] {
      const std::optional<TurnFields> fields = table.fields(*row);
      if (!fields) return;
      RecordedTurn turn = readTurnFields(*builder.rules(), *fields);
      turn.line = row->line;
      builder.addTurn({table.at(*row, "player")}, std::move(turn));
    });
  }
  return builder.finish();
}

}  // namespace yatz
