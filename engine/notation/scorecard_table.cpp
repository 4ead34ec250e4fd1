// Finds a scorecard among a table's titles, captions and notes.
#include <algorithm>
#include <span>
#include <utility>

#include "engine/notation/scorecard.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

using Meaning = Scorecard::Meaning;

/// A name less the note that printed sheets add: "Full house (25 points)", "Total:".
std::string_view bare(std::string_view name) { return trim(name.substr(0, name.find_first_of("(:"))); }

std::optional<Meaning> wholeName(const Ruleset& rules, std::string_view name) {
  for (const std::string_view spelling : {name, bare(name)}) {
    if (const auto box = boxCalled(rules, spelling)) return Meaning(*box);
    if (const auto summary = summaryCalled(spelling)) return Meaning(*summary);
  }
  const std::size_t dot = name.find('.');
  if (dot == std::string_view::npos) return std::nullopt;
  const auto column = columnCalled(rules, name.substr(0, dot));
  const auto box = boxCalled(rules, name.substr(dot + 1));
  return column && box ? std::optional<Meaning>(Cell{*column, *box}) : std::nullopt;
}

/// A name that is followed by its printed rule, which holds a figure: "Bonus if 63 or over".
std::optional<Meaning> printedName(const Ruleset& rules, std::string_view label) {
  label = firstBytes(label, limits::kNameBytes);
  for (std::size_t gap = label.rfind(' ', label.find_last_of("0123456789"));
       label.find_first_of("0123456789", gap) != std::string_view::npos && gap > 1;
       gap = label.rfind(' ', gap - 1)) {
    if (auto meaning = wholeName(rules, label.substr(0, gap))) return meaning;
  }
  return std::nullopt;
}

bool namesBox(const Ruleset& rules, std::string_view text) {
  const auto meaning = wholeName(rules, text);
  return meaning && !std::holds_alternative<SummaryRow>(*meaning);
}

std::size_t widthOf(std::span<const CsvRow> table) {
  std::size_t width = 0;
  for (const CsvRow& row : table) width = std::max(width, row.cells.size());
  return width;
}

/// The column with most box names. Bare digits name boxes too, but only beside other columns' words.
std::optional<std::size_t> nameColumn(const Ruleset& rules, std::span<const CsvRow> table) {
  constexpr std::size_t kRowsToJudgeBy = 200;
  table = table.first(std::min(table.size(), kRowsToJudgeBy));
  std::optional<std::size_t> best;
  std::ptrdiff_t most = 0;
  const std::size_t width = widthOf(table);
  for (std::size_t column = 0; column < width; ++column) {
    const std::ptrdiff_t count = std::count_if(table.begin(), table.end(), [&](const CsvRow& row) {
      return !row.cell(column).empty() && !parseWhole(row.cell(column)) && namesBox(rules, row.cell(column));
    });
    if (count > most) {
      most = count;
      best = column;
    }
  }
  return best;
}

bool isTick(std::string_view text) { return fold(text) == "x"; }

class CardFinder {
 public:
  CardFinder(const Ruleset& rules, std::span<const CsvRow> table, std::size_t names)
      : rules_(rules), table_(table), names_(names) {}

  Scorecard read() {
    const auto first =
        std::find_if(table_.begin(), table_.end(), [&](const CsvRow& row) { return startsBody(row); });
    const auto header = std::find_if(std::make_reverse_iterator(first), table_.rend(),
                                     [&](const CsvRow& row) { return isHeader(row); });
    header_ = header == table_.rend() ? nullptr : &*header;
    for (const CsvRow& row : std::span(first, table_.end())) {
      if (!repeatsHeader(row)) body_.push_back(&row);
    }
    chooseColumns();
    const CsvRow* players = takePlayersAbove();
    for (const CsvRow& row : std::span(table_.begin(), first)) {
      if (&row != header_ && &row != players) card_.skipped.push_back(skippedRow(row));
    }
    for (const CsvRow* row : body_) {
      try {
        readRow(*row);
      } catch (const InputError& error) {
        throw error.within(atLine(row->line));
      }
    }
    return card_;
  }

 private:
  template <class Test>
  bool anyBesideName(const CsvRow& row, const Test& test) const {
    return std::any_of(row.cells.begin(), row.cells.end(), [&](const std::string& cell) {
      return &cell != row.cells.data() + names_ && !cell.empty() && test(cell);
    });
  }
  bool isBare(const CsvRow& row) const {
    return !anyBesideName(row, [](const std::string&) { return true; });
  }

  /// Whether the rows of boxes start here. A misspelt box is told from a title by its points, though a header
  /// that numbers its games holds figures too.
  bool startsBody(const CsvRow& row) const {
    static constexpr int kFirstYear = 1900;
    const std::string_view name = row.cell(names_);
    const bool hasPoints = anyBesideName(
        row, [](const std::string& cell) { return parsePoints(cell).value_or(kFirstYear) < kFirstYear; });
    if (const auto box = boxCalled(rules_, name); box && box == boxCalled(rules_, "yahtzee")) {
      // The game's name, as a title or in the header's corner.
      const auto isSameBox = [&](const CsvRow& other) {
        const std::string_view label = other.cell(names_);
        return boxCalled(rules_, label) == box || printedName(rules_, label) == Meaning(*box);
      };
      return hasPoints || (!isBare(row) && std::none_of(&row + 1, table_.data() + table_.size(), isSameBox));
    }
    if (summaryCalled(name) == SummaryRow::upperWithBonus) return false;  // "Upper section" heads one
    return namesBox(rules_, name) || boxCalled(rules_, name.substr(0, name.find_first_of(",;=|\t"))) ||
           summaryCalled(name) == SummaryRow::extraYahtzees ||
           (!name.empty() && hasPoints && !isHeading(name));
  }

  /// A row of units or dashes may stand between the header and the boxes.
  bool isHeader(const CsvRow& row) const {
    return anyBesideName(row, [](const std::string& cell) {
      return cell.find_first_not_of("-=") != std::string::npos && cell.find_first_of("([") != 0;
    });
  }

  /// Each section of a printed card repeats the header, under its own name.
  bool repeatsHeader(const CsvRow& row) const {
    if (header_ == nullptr || row.cells.size() != header_->cells.size()) return false;
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
      if (column != names_ && row.cells[column] != header_->cells[column]) return false;
    }
    return row.cells == header_->cells ||
           anyBesideName(row, [](const std::string& cell) { return !parsePoints(cell); });
  }

  struct Tally {
    int points = 0;
    int texts = 0;
    const CsvRow* first = nullptr;
  };
  Tally tallyOf(std::size_t column) const {
    Tally tally;
    for (const CsvRow* row : body_) {
      if (column == names_ || row->cell(column).empty()) continue;
      ++(parsePoints(row->cell(column)) ? tally.points : tally.texts);
      if (tally.first == nullptr) tally.first = row;
    }
    return tally;
  }

  bool namesOtherBox(const CsvRow& row, std::size_t column) const {
    const std::string_view text = row.cell(column);
    return !parsePoints(text) && boxCalled(rules_, text) &&
           boxCalled(rules_, text) != boxCalled(rules_, row.cell(names_));
  }

  void chooseColumns() {
    std::vector<Tally> tallies(widthOf(table_));
    for (std::size_t column = 0; column < tallies.size(); ++column) tallies[column] = tallyOf(column);
    const auto holdsPoints = [](const Tally& tally) {
      return tally.points > 0 && tally.points >= tally.texts;
    };
    const auto withPoints = std::count_if(tallies.begin(), tallies.end(), holdsPoints);
    for (std::size_t column = 0; column < tallies.size(); ++column) {
      const std::string_view heading = header_ == nullptr ? "" : header_->cell(column);
      const Tally& tally = tallies[column];
      if (column == names_ || (heading.empty() && tally.first == nullptr)) continue;
      const bool othersHavePoints = withPoints > (holdsPoints(tally) ? 1 : 0);
      // A column of totals across the games is no game.
      if (othersHavePoints && summaryCalled(heading) == SummaryRow::total) continue;
      const bool isText =
          tally.texts > tally.points && (rules_.columns().size() == 1 || !columnCalled(rules_, heading));
      if (isText && namesOtherBox(*tally.first, column))
        throw InputError("", {atLine(tally.first->line), Message("error.side_by_side")});
      if (isNotesHeading(heading) || (othersHavePoints && isText)) {
        if (tally.first != nullptr)
          card_.skipped.emplace_back("record.skipped_column",
                                     excerpt(heading.empty() ? tally.first->cell(column) : heading));
        continue;
      }
      if (header_ != nullptr && column >= header_->cells.size() && !columns_.empty()) {
        throw InputError(
            "", {atLine(tally.first->line), Message("error.no_heading", excerpt(tally.first->cell(column)))});
      }
      columns_.push_back(column);
      card_.headings.emplace_back(heading);
    }
  }

  /// Where a grid's headings repeat, merged cells above them name the players. Returns that row, or null.
  const CsvRow* takePlayersAbove() {
    std::vector<std::string>& headings = card_.headings;
    if (rules_.columns().size() == 1 || header_ == nullptr || header_ == table_.data() || headings.empty() ||
        std::count(headings.begin(), headings.end(), headings.front()) == 1)
      return nullptr;
    const CsvRow& above = header_[-1];
    if (above.cell(columns_.front()).empty()) return nullptr;
    for (std::size_t i = 0; i < columns_.size(); ++i)
      headings[i] = trim(std::string(above.cell(columns_[i])) + ' ' + headings[i]);
    return &above;
  }

  Meaning meaningOf(std::string_view name) const {
    if (const auto known = wholeName(rules_, name)) return *known;
    if (rules_.columns().size() > 1 && name.find('.') != std::string_view::npos)
      return findCell(rules_, name);
    if (const auto printed = printedName(rules_, name)) return *printed;
    return findBox(rules_, bare(name));
  }

  /// Skips a caption between sections. A row that was not split into cells looks like one, but holds points.
  void skipCaption(const CsvRow& row) {
    const std::string_view name = row.cell(names_);
    const std::string_view start = name.substr(0, name.find_first_of(",;|\t0123456789", 1));
    if ((boxCalled(rules_, start) && name.find(" = ") == std::string_view::npos) ||
        summaryCalled(start) >= SummaryRow::extraYahtzees)
      throw InputError("", Message("error.row_separator", excerpt(name)));
    card_.skipped.push_back(skippedRow(row));
  }

  bool hasRow(const Meaning& meaning) const {
    return std::any_of(card_.rows.begin(), card_.rows.end(),
                       [&](const auto& row) { return row.meaning == meaning; });
  }
  bool hasFirstYahtzee(std::size_t index) const {
    return rules_.extraYahtzee() && std::any_of(card_.rows.begin(), card_.rows.end(), [&](const auto& row) {
             return row.meaning == Meaning(rules_.extraYahtzee()->box) && row.points[index] > 0;
           });
  }

  void readRow(const CsvRow& row) {
    const std::string_view name = row.cell(names_);
    if (isBare(row) && !wholeName(rules_, name)) return skipCaption(row);
    if (card_.rows.size() == limits::kCardRows)
      throw InputError("", Message("record.too_many_rows", limits::kCardRows));
    Scorecard::Row read{row.line, std::string(name), meaningOf(name), {}};
    // A second "Bonus", among the lower boxes, is the one for extra Yahtzees.
    if (read.meaning == Meaning(SummaryRow::upperBonus) && rules_.extraYahtzee() && hasRow(read.meaning) &&
        card_.followsLowerBox(rules_, card_.rows.size()))
      read.meaning = SummaryRow::extraYahtzeePoints;
    const auto* summary = std::get_if<SummaryRow>(&read.meaning);
    for (const std::size_t column : columns_) {
      const std::string_view text = row.cell(column);
      // Elsewhere a cross is 0, but printed cards count extra Yahtzees in crosses.
      if (summary != nullptr && *summary >= SummaryRow::extraYahtzees && isTick(text) &&
          hasFirstYahtzee(read.points.size()))
        throw InputError("", Message("error.sheet_tick", excerpt(text), excerpt(name)));
      read.points.push_back(parsePoints(text));
      if (!text.empty() && !read.points.back())
        throw InputError("", Message("error.points", excerpt(text), excerpt(name)));
    }
    card_.rows.push_back(std::move(read));
  }

  const Ruleset& rules_;
  std::span<const CsvRow> table_;
  std::size_t names_;
  const CsvRow* header_ = nullptr;
  std::vector<const CsvRow*> body_;
  std::vector<std::size_t> columns_;
  Scorecard card_;
};

}  // namespace

Message skippedRow(const CsvRow& row) { return skippedLine(row.line, trim(join(row.cells, " "))); }

std::optional<Scorecard> readScorecard(const Ruleset& rules, const std::vector<CsvRow>& table) {
  const std::optional<std::size_t> names = nameColumn(rules, table);
  return names ? std::optional(CardFinder(rules, table, *names).read()) : std::nullopt;
}

}  // namespace yatz
