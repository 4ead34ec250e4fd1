#include "engine/record/paper.hpp"

#include <algorithm>

#include "engine/notation/scorecard.hpp"
#include "engine/record/formats.hpp"
#include "engine/record/lines.hpp"
#include "engine/rules/ordered_pair.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

/// Where one column of a scorecard's points belongs.
struct PaperColumn {
  std::size_t index = 0;
  std::size_t player = 0;
  /// Nothing where the rows name the column, as `down.ones` does.
  std::optional<ColumnId> column;
};

class PaperReader {
 public:
  PaperReader(const Rules& rules, const Scorecard& card)
      : rules_(*rules), card_(card), game_{rules, {}, {}, {}, card.skipped} {}

  PaperGame read() {
    placeColumns();
    for (const PaperColumn& place : columns_) {
      for (const Scorecard::Row& row : card_.rows) {
        if (!row.points[place.index]) continue;
        atRecordLine(row.line, [&] {
          writeRow(game_.sheets[place.player], row, place.column.value_or(0), *row.points[place.index]);
        });
      }
    }
    for (std::size_t player = 0; player < game_.sheets.size(); ++player) {
      try {
        lawfulSheet(game_.sheets[player]).check();
      } catch (const InputError& error) {
        throw game_.names[player].empty() ? error : error.within(Message("error.at", game_.names[player]));
      }
    }
    for (std::size_t row = 0; row < card_.rows.size(); ++row) {
      for (const PaperColumn& place : columns_) checkRow(place, row);
    }
    return game_;
  }

 private:
  void placeColumns() {
    const bool isGrid = card_.isGrid(rules_);
    for (std::size_t i = 0; i < card_.headings.size(); ++i) {
      const std::string& heading = card_.headings[i];
      // The formulas of a game that was not played show sums of 0.
      const bool isBlank = std::all_of(card_.rows.begin(), card_.rows.end(), [&](const auto& row) {
        return !row.points[i] || (row.points[i] == 0 && std::holds_alternative<SummaryRow>(row.meaning));
      });
      if (isBlank && !isGrid) continue;
      PaperColumn place{i, 0, rules_.columns().size() == 1 ? std::optional<ColumnId>(0) : std::nullopt};
      std::string name = isRecordWord("points", heading) ? "" : heading;
      if (isGrid) std::tie(name, place.column) = splitGridHeading(rules_, heading);
      const bool isTaken = std::any_of(columns_.begin(), columns_.end(), [&](const PaperColumn& other) {
        return other.player + 1 == game_.sheets.size() && other.column == place.column;
      });
      if (columns_.empty() || isTaken || (!name.empty() && name != game_.names.back())) {
        if (game_.sheets.size() == limits::kCardSheets)
          throw InputError("record", Message("record.too_many_players", limits::kCardSheets));
        game_.names.push_back(name);
        game_.sheets.emplace_back(game_.rules);
      }
      if (name.size() > limits::kNameBytes)
        throw InputError("record", Message("error.too_long", excerpt(name), limits::kNameBytes));
      place.player = game_.sheets.size() - 1;
      columns_.push_back(place);
    }
    if (columns_.empty()) throw InputError("record", Message("record.empty_card"));
  }

  /// Of the boxes since the last row that is no box.
  int sectionSum(const PaperColumn& place, std::size_t row) const {
    int sum = 0;
    while (row > 0 && std::holds_alternative<BoxId>(card_.rows[row - 1].meaning)) {
      const Scorecard::Row& above = card_.rows[--row];
      const int points = above.points[place.index].value_or(0);
      sum += rules_.boxes()[std::get<BoxId>(above.meaning)].subtract ? -points : points;
    }
    return sum;
  }

  /// What a row may rightly hold, the likeliest first: cards say "Total" and "Sum" for several things.
  std::vector<int> sumsFor(const PaperColumn& place, std::size_t row, SummaryRow summary) const {
    const Sheet& sheet = game_.sheets[place.player];
    if (!place.column) return summary == SummaryRow::total ? std::vector{sheet.score()} : std::vector<int>();
    const int upper = sheet.upperTotal(*place.column);
    const int withBonus = upper + sheet.upperBonus(*place.column);
    const int total = sheet.columnTotal(*place.column);
    const int plain = total / rules_.columns()[*place.column].multiplier;
    const bool isLast = row + 1 == card_.rows.size();
    switch (summary) {
      case SummaryRow::upperBonus: return {withBonus - upper};
      case SummaryRow::upperWithBonus: return {withBonus, upper};
      case SummaryRow::lowerTotal: return {plain - withBonus, sectionSum(place, row)};
      case SummaryRow::upperTotal:
      case SummaryRow::total:
        if (!card_.followsLowerBox(rules_, row)) return {upper, withBonus};
        if (isLast && summary == SummaryRow::total) return {total, sheet.score()};
        return {total, plain, plain - withBonus, withBonus, upper, sectionSum(place, row)};
      default: return {};
    }
  }

  void checkRow(const PaperColumn& place, std::size_t index) {
    const Scorecard::Row& row = card_.rows[index];
    const std::optional<int> written = row.points[place.index];
    if (!written) return;
    if (const auto* summary = std::get_if<SummaryRow>(&row.meaning)) {
      const std::vector<int> sums = sumsFor(place, index, *summary);
      if (!sums.empty() && std::count(sums.begin(), sums.end(), *written) == 0)
        game_.slips.push_back(
            {row.line, place.player, {Message("record.wrong_sum", excerpt(row.name), *written, sums[0])}});
      return;
    }
    const auto* named = std::get_if<Cell>(&row.meaning);
    const Cell cell =
        named != nullptr ? *named : Cell{place.column.value_or(0), std::get<BoxId>(row.meaning)};
    if (!rules_.orderedPair() || cell.box != rules_.orderedPair()->low) return;
    if (const auto clash = pairClash(game_.sheets[place.player], cell.column))
      game_.slips.push_back({row.line, place.player, {*clash}});
  }

  const Ruleset& rules_;
  const Scorecard& card_;
  PaperGame game_;
  std::vector<PaperColumn> columns_;
};

}  // namespace

std::optional<PaperGame> readPaper(std::string_view bytes, const RulesChoice& choice) {
  if (bytes.size() > limits::kInputBytes)
    throw InputError("record", Message("error.too_large", limits::kInputBytes));
  const std::string text = decodeText(bytes);
  if (looksLikeJson(text) || isRecord(bytes)) return std::nullopt;
  try {
    const std::vector<RecordLine> lines = recordLines(text);
    const Rules rules = rulesOfLines(lines, choice);
    const std::vector<CsvRow> table = parseCsv(withoutHeaders(text, lines), "record");
    if (std::none_of(table.begin(), table.end(), [](const CsvRow& row) { return row.cells.size() > 1; }))
      return std::nullopt;
    const std::optional<Scorecard> card = readScorecard(*rules, table);
    if (!card) return std::nullopt;
    return PaperReader(rules, *card).read();
  } catch (const InputError& error) {
    throw error.at("record");
  }
}

}  // namespace yatz
