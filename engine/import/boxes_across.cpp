// The layout with a column for each box, and a row for each sheet.
#include "engine/import/table.hpp"

namespace yatz::importer {
namespace {

/// Whether the row is a header: it names two boxes, or has `Player` before one. The only numbers allowed are
/// 1 to 6, for the face boxes.
bool namesBoxes(Attempt& attempt, const Row& row) {
  int boxes = 0;
  std::string numbers;
  bool hasPlayer = false;
  for (std::size_t i = 0; i < row.cells.size() && numbers.size() <= kFaces; ++i) {
    if (sheetNumber(row.cells[i])) numbers += row.cells[i];
    boxes += !sheetNumber(row.cells[i]) && attempt.senseOf(row.cells[i]).isBox();
    hasPlayer = hasPlayer || (boxes == 0 && numbers.empty() && is(row.cells[i], "player"));
  }
  return (numbers.empty() || numbers == "123456") && (boxes > 1 || (hasPlayer && boxes + numbers.size() > 0));
}

/// What a column holds, as a list of terms: judged by its heading, or else by its cells. `sheet` stands for
/// names under an unknown heading. Empty for a column to leave out.
Terms useOf(Attempt& attempt, const Table& table, std::size_t column, bool hasPlayer) {
  const Text heading = table.heading(column);
  if (attempt.senseOf(heading).isKnown()) return "points";
  if (is(heading, "player column rules game date state over")) return termsOf(heading);
  // Row numbers never repeat, so numbers that do must count games.
  if (is(heading, "index turn") && table.repeats(column)) return "game";
  if (is(heading, "index turn") || mentions(heading, kAside)) return {};
  // A sheet that lies on its side may number its columns down the left edge.
  const bool isEdge = column == 0 && heading.empty() && table.rows[0]->cell(0) == "1";
  if (isEdge && attempt.brief.suppliesColumns() &&
      table.count(0, [&](Text cell) { return parseWhole(cell) > std::ssize(attempt.rules->columns()); }) == 0)
    return "column";
  if (table.count(column, [](auto cell) { return parsePoints(cell).has_value(); }) > 0) return "points";
  if (table.count(column, isOccasion) > 0) return "game";
  const bool isFilled = table.count(column, [](auto cell) { return !cell.empty(); }) > 0;
  return isFilled && !hasPlayer && column < 3 ? Terms("sheet") : Terms();
}

}  // namespace

void readBoxesAcross(Attempt& attempt, const Grid& grid) {
  for (Table& table : tablesOf(attempt, grid, [&](auto& row) { return namesBoxes(attempt, row); })) {
    bool hasPlayer = anyOf(table.header->cells, [](auto& cell) { return is(cell, "player"); });
    std::vector<Terms> uses;
    for (std::size_t column = 0; column < table.width; ++column) {
      const Terms use = uses.emplace_back(useOf(attempt, table, column, hasPlayer));
      const Text heading = table.heading(column);
      hasPlayer = hasPlayer || use.has("sheet");
      if (use.empty() && !heading.empty()) attempt.skip("record.skipped_column", heading);
      if (use.has("game date rules state over")) table.takeOwners(column, use);
    }
    std::vector<Track> tracks;
    std::vector<Text> names(table.width);
    for (const Row* row : table.rows) {
      Track& track = tracks.emplace_back(Track{table.owners[tracks.size()], row->line});
      track.game += '\n' + std::to_string(table.header->line);
      for (std::size_t column = 0; column < table.width; ++column) {
        const Text cell = row->cell(column);
        const Terms use = uses[column];
        // A sheet of several columns takes several rows, and may have its name only on the first.
        const Text name = names[column] = cell.empty() && hasColumns(*attempt.rules) ? names[column] : cell;
        if (use.has("points")) track.marks.push_back({row->line, table.heading(column), {}, cell});
        if (use.has("game date") && mentions(cell, "sum standing") && !isOccasion(cell)) track.heading = cell;
        if (use.has("player") && !name.empty()) track.take("player", track.heading = name);
        if (use.has("sheet column")) track.takeHeading(*attempt.rules, name);
      }
    }
    settleScorecard(attempt, tracks, true);
    for (Track& track : tracks) {
      if (hasPlayer && !track.isNamed()) attempt.fault(track.line, "record.whose_row");
      dealTrack(attempt, track);
    }
  }
}

}  // namespace yatz::importer
