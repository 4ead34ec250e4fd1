// Tables, and the scorecards that they may hold.
#pragma once

#include "engine/import/attempt.hpp"

namespace yatz::importer {

using RowTest = const std::function<bool(const Row&)>&;

struct Table {
  const Row* header = nullptr;
  std::vector<const Row*> rows = {};
  /// Each row's player and game, from the titles above it and then from its own cells.
  std::vector<Owner> owners = {};
  std::size_t width = 0;

  Text heading(std::size_t column) const { return header->cell(column); }
  int count(std::size_t column, const auto& test) const {
    return countOf(rows, [&](const Row* row) { return test(row->cell(column)); });
  }
  /// Whether two cells of the column have the same text.
  bool repeats(std::size_t column) const;
  /// Fills in `owners` from a column, as if it had this heading. A blank cell repeats the one above, since
  /// people write a game or a name only on its first row.
  void takeOwners(std::size_t column, Terms heading);
};

/// Cuts the grid into tables, one under each header. Any other line is a title, which may start a game. With
/// `isRow`, a table needs no header.
std::vector<Table> tablesOf(Attempt& attempt, const Grid& grid, RowTest isHeader, RowTest isRow = {});

/// One column or row of a scorecard, along all its boxes. Most tracks hold a player's points.
struct Track : Owner {
  int line = 0;
  /// A layout sets only each mark's line, label and text. `settleScorecard` fills in the rest.
  std::vector<Mark> marks = {};
  /// Of the cells that head the track, the one nearest to its points.
  Text heading = {};
  std::optional<ColumnId> column = std::nullopt;

  /// Notes one of the cells that head the track: a name, a column, a game or a date. Of two names the later
  /// is the player, and the earlier becomes the game's title.
  void takeHeading(const Ruleset& rules, Text text);
};

/// Gives each label a sense and each track a role, and leaves only the players' tracks.
void settleScorecard(Attempt& attempt, std::vector<Track>& tracks, bool areRows);
/// Drops the tracks that are no players. `areRows` says that the tracks are rows, and not columns.
void keepPlayers(Attempt& attempt, std::vector<Track>& tracks, bool areRows);
void dealTrack(Attempt& attempt, Track& track);

/// Recognises a track that only sums up others. It holds the sum, the least and the most of the tracks that
/// were added, box by box.
class Aggregates {
 public:
  void add(const std::vector<Mark>& marks);
  /// Whether the marks are, all along, the others' sum, least, most, mean or spread. Under the heading `Max`
  /// only the most counts, since Max may be a player.
  bool give(const std::vector<Mark>& marks, Text heading = "") const;

  int tracks = 0;

 private:
  std::vector<std::array<double, 4>> places_;
};

}  // namespace yatz::importer
