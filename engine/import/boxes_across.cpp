// A history: a column for each box, and a row for each sheet.
#include <algorithm>

#include "engine/import/card.hpp"
#include "engine/import/layouts.hpp"
#include "engine/notation/ruleset_json.hpp"
#include "engine/text/spans.hpp"
#include "engine/text/text.hpp"

namespace yatz::importer {
namespace {

/// Two boxes in words make a header. So do the numbers 1 to 6, with a word before them.
bool namesBoxes(Attempt& attempt, const Row& row) {
  int boxes = 0;
  std::string numbers;
  bool hasPlayer = false;
  for (const std::string& cell : row.cells) {
    if (sheetNumber(cell)) numbers += cell;
    boxes += !sheetNumber(cell) && attempt.meaningOf(cell).isBox() ? 1 : 0;
    hasPlayer = hasPlayer || (boxes == 0 && numbers.empty() && termsOf(cell).has(Term::player));
    if (numbers.size() > kFaces + 2) return false;
  }
  return (numbers.empty() || numbers == "123456") && (boxes > 1 || (hasPlayer && boxes + numbers.size() > 0));
}

/// What a column says of each row, if it holds no points.
enum class Use { points, heading, occasion, rules, state, none };

Use useOf(Attempt& attempt, const Row& header, std::span<const Row> body, std::size_t column, bool hasPlayer) {
  const Terms terms = termsOf(header.cell(column));
  if (attempt.meaningOf(header.cell(column)).isKnown()) return Use::points;
  if (terms.has(Term::player, Term::column)) return Use::heading;
  if (terms.has(Term::rules)) return Use::rules;
  if (terms.has(Term::game, Term::date)) return Use::occasion;
  if (terms.has(Term::state, Term::over)) return Use::state;
  std::set<std::string_view> values;
  std::size_t numbers = 0;
  std::size_t dates = 0;
  for (const Row& row : body) {
    values.insert(row.cell(column));
    numbers += parsePoints(row.cell(column)) ? 1 : 0;
    dates += values.size() < 8 && !parsePoints(row.cell(column)) && isOccasion(row.cell(column)) ? 1 : 0;
  }
  // Numbers that come again are those of games.
  if (terms.has(Term::index, Term::turn)) return values.size() < body.size() ? Use::occasion : Use::none;
  if (termsAmong(header.cell(column)).isAside()) return Use::none;
  if (numbers > 0) return Use::points;
  return dates > 0 ? Use::occasion : hasPlayer || column > 2 || values == std::set<std::string_view>{""} ? Use::none : Use::heading;
}

void readTable(Attempt& attempt, const Row& header, std::span<const Row> body, Owner above) {
  std::size_t width = header.cells.size();
  for (const Row& row : body) width = std::max(width, row.cells.size());
  bool hasPlayer = std::any_of(header.cells.begin(), header.cells.end(), [](const std::string& cell) { return termsOf(cell).has(Term::player); });
  Card card{{}, {}, true};
  std::vector<Use> uses;
  for (std::size_t column = 0; column < width; ++column) {
    const std::string_view heading = header.cell(column);
    const Use use = uses.emplace_back(useOf(attempt, header, body, column, hasPlayer));
    hasPlayer = hasPlayer || (use == Use::heading && !termsOf(heading).has(Term::column));
    if (use == Use::points) card.labels.push_back({heading, header.line, attempt.meaningOf(heading)});
    if (use == Use::none && !heading.empty()) attempt.skip(Message("record.skipped_column", {{"text", excerpt(heading)}}));
  }
  // A game or a name may be written once, on the first of its rows.
  std::vector<std::string_view> carried(width);
  for (const Row& row : body) {
    if (row.isRagged) attempt.fault(row.line, Message("record.ragged"));
    if (row.isComment || row.cells.size() == 1) {
      isOccasion(row.cells[0]) ? void((above = {}, takeOccasion(above, row.cells[0]))) : leaveOut(attempt, row);
      continue;
    }
    Lane& lane = card.lanes.emplace_back(Lane{{}, row.line, above});
    for (std::size_t column = 0; column < width; ++column) {
      const std::string_view cell = row.cell(column);
      const bool isSummary = uses[column] == Use::occasion && termsAmong(cell).has(Term::sum, Term::standing) && !isOccasion(cell);
      if (!isSummary && (!cell.empty() || (uses[column] == Use::heading && attempt.rules->columns().size() == 1))) carried[column] = cell;
      if (isSummary) lane.heading = cell;
      if (uses[column] == Use::points) lane.cells.push_back(cell);
      if (uses[column] == Use::occasion) takeOccasion(lane.owner, carried[column]);
      if (uses[column] == Use::rules && !cell.empty()) lane.owner.rules = builtInCalled(cell);
      if (uses[column] == Use::state) lane.owner.isOver = termsOf(cell).has(Term::over) || (termsOf(header.cell(column)).has(Term::over) && termsOf(cell).has(Term::tick));
      if (uses[column] != Use::heading || carried[column].empty()) continue;
      if (termsOf(header.cell(column)).has(Term::player)) {
        lane.owner.player = {std::string(lane.heading = carried[column])};
      } else {
        takeHeading(*attempt.rules, lane, carried[column]);
      }
    }
  }
  settleCard(attempt, card);
  for (const Lane& lane : card.lanes) {
    if (hasPlayer && lane.owner.player.text.empty()) attempt.fault(lane.line, Message("record.whose_row"));
  }
  dealCard(attempt, card);
}

}  // namespace

void readBoxesAcross(Attempt& attempt, const Grid& grid) {
  const auto isHeader = [&](const Row& row) { return namesBoxes(attempt, row); };
  auto header = std::find_if(grid.begin(), grid.end(), isHeader);
  for (auto above = grid.begin(); header != grid.end();) {
    Owner owner;
    for (; above != header; ++above) isOccasion(above->text()) ? takeOccasion(owner, above->text()) : leaveOut(attempt, *above);
    owner.game += std::to_string(header->line);
    const auto next = std::find_if(header + 1, grid.end(), isHeader);
    // Titles at the end of a table are the next one's.
    for (above = next; next != grid.end() && above > header + 1 && above[-1].cells.size() == 1;) --above;
    readTable(attempt, *header, spanBetween(header + 1, above), owner);
    header = next;
  }
}

}  // namespace yatz::importer
