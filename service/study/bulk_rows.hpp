// Reads positions from flat arrays, and checks each as a request would be.
#pragma once

#include "engine/rules/state.hpp"
#include "service/study/bulk.hpp"

namespace yatz {

struct BulkRow {
  State state;
  int score;
  std::optional<Roll> roll;
};

class BulkRows {
 public:
  /// Throws InputError if the arrays differ in their number of rows. They must outlive this object.
  BulkRows(const Rules& rules, const Positions& positions);

  std::size_t size() const { return positions_.sheets.size() / rules_.cells().size(); }
  /// The row with most open boxes.
  std::size_t emptiest() const;
  /// A row's dice, in the caller's order.
  Positions::Numbers dice(std::size_t row) const {
    return positions_.dice.subspan(row * rules_.dice(), rules_.dice());
  }
  /// Throws InputError, which names the row.
  BulkRow read(std::size_t row);

 private:
  Positions::Numbers cells(std::size_t row) const {
    return positions_.sheets.subspan(row * rules_.cells().size(), rules_.cells().size());
  }
  void readSheet(std::size_t row);
  /// A count for each column, in a game that has extra Yahtzees.
  std::size_t extrasWidth() const { return rules_.extraYahtzee() ? rules_.columns().size() : 1; }
  Roll readRoll(std::size_t row) const;

  const Ruleset& rules_;
  const Positions& positions_;
  Sheet blank_;
  Sheet sheet_;
};

}  // namespace yatz
