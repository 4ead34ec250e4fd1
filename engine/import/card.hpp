// A table with the boxes along one side. Its other side has the lanes: a column or a row each, most of which
// hold a player's points.
#pragma once

#include "engine/import/attempt.hpp"

namespace yatz::importer {

struct Label {
  std::string_view text;
  int line = 0;
  Meaning meaning;
};

struct Lane {
  /// The nearest thing that heads it, and its line.
  std::string_view heading = {};
  int line = 0;
  Owner owner = {};
  std::optional<ColumnId> column = std::nullopt;
  /// By label.
  std::vector<std::string_view> cells = {};
  std::vector<Entry> entries = {};
};

struct Card {
  std::vector<Label> labels;
  std::vector<Lane> lanes;
  /// The lanes are rows, so a cell's line is its lane's.
  bool isAcross = false;
};

/// Takes in one of the cells that head a lane: a name, a column, a game or a date. A later name counts over
/// an earlier one, which then tells the game.
void takeHeading(const Ruleset& rules, Lane& lane, std::string_view text);
/// The same for a cell that is known to tell the game.
void takeOccasion(Owner& owner, std::string_view text);

/// Gives each label and each lane a role, and leaves only the players' lanes.
void settleCard(Attempt& attempt, Card& card);
void dealCard(Attempt& attempt, const Card& card);

/// Reads a label that no box has as the start or a misspelling of one that the card lacks.
void settleLabels(Attempt& attempt, Card& card);

/// The sum, the least and the most of the figures at each place of some lanes.
class Aggregates {
 public:
  void add(const std::vector<Entry>& entries);
  /// Whether the figures are, all along, one of those or the mean.
  bool give(const std::vector<Entry>& entries) const;
  std::size_t lanes() const { return lanes_; }

 private:
  struct Figures {
    std::int64_t sum = 0;
    int count = 0;
    int least = 0;
    int most = 0;
  };
  std::vector<Figures> places_;
  std::size_t lanes_ = 0;
};

}  // namespace yatz::importer
