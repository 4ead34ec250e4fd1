// Tables, and the scorecards that they may hold.
#pragma once

#include "engine/import/attempt.hpp"

namespace yatz::importer {

using RowTest = const std::function<bool(const Row&)>&;

struct Table {
  const Row* header = nullptr;
  std::vector<const Row*> rows = {};
  /// By row: what the titles above it say, and then its own cells.
  std::vector<Owner> owners = {};
  std::size_t width = 0;

  Text heading(std::size_t column) const { return header->cell(column); }
  int count(std::size_t column, const auto& test) const {
    return countOf(rows, [&](const Row* row) { return test(row->cell(column)); });
  }
  /// Whether some cell of the column comes again.
  bool repeats(std::size_t column) const;
  /// Takes a column as if it had that heading. A game or a name may be written only on the first of its rows.
  void takeOwners(std::size_t column, Terms heading);
};

/// Cuts the grid at its headers. What is no row of a table is a title, and may start a game. Without any
/// header there is no table, unless `isRow` is given.

std::vector<Table> tablesOf(Attempt& attempt, const Grid& grid, RowTest isHeader, RowTest isRow = {});

/// One column or row of a scorecard, along all its boxes. Most tracks hold a player's points.
struct Track : Owner {
  int line = 0;
  /// Each has its label and its text. `settleScorecard` reads the rest.
  std::vector<Mark> marks = {};
  /// The nearest thing that heads it.
  Text heading = {};
  std::optional<ColumnId> column = std::nullopt;

  /// Takes in one of the cells that head it: a name, a column, a game or a date. A later name counts over an
  /// earlier one, which then tells the game.
  void takeHeading(const Ruleset& rules, Text text);
};

/// Gives each label a meaning and each track a role, and leaves only the players' tracks.
void settleScorecard(Attempt& attempt, std::vector<Track>& tracks, bool areRows);
void keepPlayers(Attempt& attempt, std::vector<Track>& tracks, bool areRows);
void dealTrack(Attempt& attempt, Track& track);

/// The sum, the least, the most, the mean and the spread of the figures at each place of some tracks.
class Aggregates {
 public:
  void add(const std::vector<Mark>& marks);
  /// Whether the figures are one of those all along. A `Max` that is not the most is a person.
  bool give(const std::vector<Mark>& marks, Text heading = "") const;

  int tracks = 0;

 private:
  std::vector<std::array<double, 4>> places_;
};

}  // namespace yatz::importer
