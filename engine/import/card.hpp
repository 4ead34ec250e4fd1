// A table with the boxes along one side. Its other side has the lanes: a column or a row each, most of which
// hold a player's points.
#pragma once

#include "engine/import/attempt.hpp"

namespace yatz::importer {

struct Lane : Owner {
  int line = 0;
  /// Each has its label and its text. `settleCard` reads the rest.
  std::vector<Mark> marks = {};
  /// The nearest thing that heads it.
  Text heading = {};
  std::optional<ColumnId> column = std::nullopt;

  /// Takes in one of the cells that head it: a name, a column, a game or a date. A later name counts over an
  /// earlier one, which then tells the game.
  void takeHeading(const Ruleset& rules, Text text);
};

/// Gives each label a meaning and each lane a role, and leaves only the players' lanes.
void settleCard(Attempt& attempt, std::vector<Lane>& lanes, bool areRows);
void keepPlayers(Attempt& attempt, std::vector<Lane>& lanes, bool areRows);
void dealLane(Attempt& attempt, Lane& lane);

/// The sum, the least, the most and the mean of the figures at each place of some lanes.
class Aggregates {
 public:
  void add(const std::vector<Mark>& marks);
  /// Whether the figures are one of those all along. A `Max` that is not the most is a person.
  bool give(const std::vector<Mark>& marks, Text heading = "") const;

  int lanes = 0;

 private:
  std::vector<std::array<double, 4>> places_;
};

}  // namespace yatz::importer
