// A record as a table: `player,roll1,keep1,roll2,keep2,roll3,box,points`, in any order.
#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <utility>

#include "engine/notation/entry.hpp"
#include "engine/notation/names.hpp"
#include "engine/notation/terms.hpp"
#include "engine/record/formats.hpp"
#include "engine/record/lines.hpp"
#include "engine/sheets/block.hpp"
#include "engine/text/csv.hpp"
#include "engine/text/spans.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

/// Titles and headers stand above the names of the columns, but not many.
constexpr std::size_t kLinesAboveTable = 50;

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
    // A keep with no number is of the roll before it.
    std::string lastRoll;
    for (std::size_t i = 0; i < width_; ++i) {
      const std::string& heading = header.cells[i];
      if (const auto field = fieldHeaded(heading + (isRecordWord("keep", heading) ? lastRoll : ""))) {
        if (field->starts_with("roll")) lastRoll = field->back();
        if (!places_.emplace(*field, i).second)
          throw InputError("record",
                           Message(ErrorCode::badRecord, "record.column_twice", {{"text", *field}}));
      } else {
        (isTerm(Term::game, heading) ? games_ : unknown_).emplace_back(heading, i);
      }
    }
    // Unknown columns, such as notes, are ignored; but not a misspelt one, whose data would be lost.
    std::vector<std::string> missing{"box",   "player", "points", "announce", "final", "bonus",
                                     "roll1", "roll2",  "roll3",  "keep1",    "keep2"};
    std::erase_if(missing, [&](const std::string& field) { return places_.contains(field); });
    for (const auto& [heading, place] : unknown_) {
      if (const auto meant = nearest(heading, missing); meant && fold(heading)[0] == meant->front())
        throw InputError("record", {Message(ErrorCode::unknownColumn, "error.column_unknown",
                                            {{"text", excerpt(heading)}}),
                                    Message("error.did_you_mean", {{"name", *meant}})});
    }
    if (!places_.contains("box"))
      throw InputError("record", Message(ErrorCode::badRecord, "record.no_box_column"));
  }

  /// Takes a column of totals as the total so far, if it starts as that would.
  void findTotals(std::span<const CsvRow> body) {
    const auto totals = std::find_if(unknown_.begin(), unknown_.end(), [&](const auto& column) {
      const std::optional<int> first = body.empty() ? std::nullopt : parseWhole(body[0].cell(column.second));
      return (hasTerm(Term::sum, column.first) || hasTerm(Term::running, column.first)) &&
             !hasTerm(Term::upper, column.first) && !hasTerm(Term::lower, column.first) &&
             !hasTerm(Term::turn, column.first) && first && first == parsePoints(at(body[0], "points"));
    });
    if (totals == unknown_.end()) return;
    places_.emplace("total", totals->second);
    unknown_.erase(totals);
  }

  std::string at(const CsvRow& row, const std::string& field) const {
    const auto place = places_.find(field);
    return std::string(place == places_.end() ? "" : row.cell(place->second));
  }

  /// What tells a row's game from the others; empty if nothing does.
  std::string gameOf(const CsvRow& row) const {
    std::string key;
    for (const auto& [heading, place] : games_) key.append(" ").append(row.cell(place));
    return std::string(trim(key));
  }

  /// The unknown columns that hold something.
  std::vector<std::string> unread(std::span<const CsvRow> body, bool usesGames) const {
    std::vector<std::string> headings;
    auto columns = unknown_;
    if (!usesGames) columns.insert(columns.end(), games_.begin(), games_.end());
    for (const auto& [heading, place] : columns) {
      const auto filled = std::find_if(body.begin(), body.end(),
                                       [at = place](const CsvRow& row) { return !row.cell(at).empty(); });
      if (filled == body.end()) continue;
      headings.push_back(heading.empty() ? std::string(filled->cell(place)) : heading);
    }
    return headings;
  }

  TurnFields fields(const CsvRow& row) const {
    if (row.cells.size() > width_)
      throw InputError("record", Message(ErrorCode::badRecord, "record.row_too_long",
                                         {{"count", row.cells.size()}, {"width", width_}}));
    TurnFields fields{{},
                      {},
                      at(row, "announce"),
                      at(row, "final"),
                      at(row, "box"),
                      at(row, "points"),
                      at(row, "bonus"),
                      at(row, "spare")};
    for (int i = 1; i <= kMaxRolls || places_.contains("roll" + std::to_string(i)); ++i) {
      fields.rolls.push_back(at(row, "roll" + std::to_string(i)));
      fields.keeps.push_back(at(row, "keep" + std::to_string(i)));
    }
    return fields;
  }

  /// Whether the row has neither dice nor points, as that of an open box.
  bool isBlank(const CsvRow& row) const {
    return std::all_of(places_.begin(), places_.end(), [&](const auto& place) {
      return place.first == "box" || place.first == "player" || place.first == "rules" ||
             place.first == "total" || row.cell(place.second).empty();
    });
  }

  /// A total may be named in the first cell.
  std::string labelOf(const CsvRow& row) const {
    return at(row, "box").empty() ? row.cells[0] : at(row, "box");
  }

  /// Whether some player has a box twice, as in several games.
  bool repeatsBoxes(std::span<const CsvRow> body) const {
    std::set<std::pair<std::string, std::string>> seen;
    return std::any_of(body.begin(), body.end(), [&](const CsvRow& row) {
      const std::string box = fold(at(row, "box"));
      return !box.empty() && !isRecordWord("box", box) && !summaryCalled(box) &&
             !seen.emplace(playerKey(at(row, "player")), box).second;
    });
  }

 private:
  std::size_t width_;
  std::map<std::string, std::size_t> places_;
  /// Each heading, and its place.
  std::vector<std::pair<std::string, std::size_t>> unknown_;
  std::vector<std::pair<std::string, std::size_t>> games_;
};

bool hasTurnsHeader(std::string_view text) {
  for (std::size_t count = 0; count < kLinesAboveTable && !text.empty(); ++count) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    // A ruleset in a header, or a player's name, may hold the same words.
    if (!line.starts_with("# ") && line.find(':') == std::string_view::npos &&
        isTurnsHeader(words(line, ",;\t|\"*")))
      return true;
  }
  return false;
}

/// The rows of each game in turn, in the order of the file.
std::vector<const CsvRow*> byGame(const TurnTable& table, std::span<const CsvRow> body, bool hasSeveral) {
  std::map<std::string, std::size_t> places;
  std::vector<std::pair<std::size_t, const CsvRow*>> placed;
  for (const CsvRow& row : body) {
    const std::string key = hasSeveral ? table.gameOf(row) : "";
    placed.emplace_back(key.empty() && !placed.empty() ? placed.back().first
                                                       : places.try_emplace(key, places.size()).first->second,
                        &row);
  }
  std::stable_sort(placed.begin(), placed.end(),
                   [](const auto& a, const auto& b) { return a.first < b.first; });
  std::vector<const CsvRow*> rows;
  rows.reserve(placed.size());
  for (const auto& entry : placed) rows.push_back(entry.second);
  return rows;
}

}  // namespace

TurnTableKind turnTableIn(std::string_view text) {
  if (!hasTurnsHeader(text)) return TurnTableKind::none;
  const std::vector<CsvRow> rows = parseCsv(withoutHeaders(text, recordLines(text)), "record");
  const auto header =
      std::find_if(rows.begin(), rows.end(), [](const CsvRow& row) { return isTurnsHeader(row.cells); });
  if (header == rows.end()) return TurnTableKind::turns;
  std::multiset<std::string> fields;
  for (const std::string& heading : header->cells)
    fields.insert(isTerm(Term::column, heading) ? "column" : fieldHeaded(heading).value_or(""));
  if (fields.contains("roll1") || fields.contains("keep1") || fields.contains("announce"))
    return TurnTableKind::turns;
  if (fields.count("box") != 1 || fields.count("points") > 1 || fields.contains("column"))
    return TurnTableKind::sheets;
  const TurnTable table = atRecordLine(header->line, [&] { return TurnTable(*header); });
  const auto body = spanBetween(header + 1, rows.end());
  // Under `Dice` there may be only how many of them counted.
  if (std::any_of(body.begin(), body.end(),
                  [&](const CsvRow& row) { return table.at(row, "final").size() > 2; }))
    return TurnTableKind::turns;
  const bool hasSums = std::any_of(body.begin(), body.end(), [&](const CsvRow& row) {
    return summaryCalled(table.at(row, "box")).value_or(SummaryRow::total) != SummaryRow::total;
  });
  const bool isSheets =
      hasSums || !fields.contains("player") || (table.repeatsBoxes(body) && !fields.contains("bonus"));
  return isSheets ? TurnTableKind::sheets : TurnTableKind::turns;
}

std::vector<Record> readCsvRecords(std::string_view text, const RulesChoice& choice) {
  std::vector<RecordLine> lines = recordLines(text);
  const std::vector<CsvRow> rows = parseCsv(withoutHeaders(text, lines), "record");
  const auto header =
      std::find_if(rows.begin(), rows.end(), [](const CsvRow& row) { return isTurnsHeader(row.cells); });
  if (header == rows.end())
    throw InputError("record", Message(ErrorCode::badRecord, "record.mixed_separators"));
  TurnTable table = atRecordLine(header->line, [&] { return TurnTable(*header); });
  const auto body = spanBetween(header + 1, rows.end());
  table.findTotals(body);
  // A `rules` column says on every row what a header would say once.
  std::string named;
  for (const CsvRow& row : body) {
    const std::string rules = table.at(row, "rules");
    if (!rules.empty() && row.cells != header->cells && std::exchange(named, rules) != rules)
      lines.push_back({row.line, RecordHeader::rules, {}, rules});
  }
  RecordBuilder builder = builderFor(lines, choice);
  for (auto row = rows.begin(); row != header; ++row) builder.skip(skippedRow(*row));
  // A date or a time may change within one game.
  const bool hasSeveral = table.repeatsBoxes(body);
  for (const std::string& heading : table.unread(body, hasSeveral))
    builder.skip(Message("record.skipped_column", {{"text", excerpt(heading)}}));
  std::string game;
  for (const CsvRow* row : byGame(table, body, hasSeveral)) {
    if (row->cells == header->cells || table.isBlank(*row)) continue;
    if (const std::string key = hasSeveral ? table.gameOf(*row) : ""; !key.empty() && key != game)
      builder.nextGame(game = key);
    const std::string label = table.labelOf(*row);
    const Meaning meaning = labelMeaning(*builder.rules(), label);
    const std::optional<int> points = parsePoints(table.at(*row, "points"));
    const std::string player = table.at(*row, "player");
    if (isSum(meaning) && points) {
      builder.addSum({player == label ? "" : player},
                     {0, row->line, label, std::get<SummaryRow>(meaning), *points});
    } else {
      builder.addTurn({player}, row->line, [&] {
        RecordedTurn turn = readTurnFields(*builder.rules(), table.fields(*row));
        turn.total = parseWhole(table.at(*row, "total"));
        return turn;
      });
    }
  }
  return builder.finish();
}

}  // namespace yatz
