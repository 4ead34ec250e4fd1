// Rough means and variances of what each open box will score, from the rules alone.
#pragma once

#include "solver/turn/game.hpp"

namespace yatz {

struct BoxGuess {
  float mean = 0;
  float variance = 0;
  /// The chance that it is not 0.
  float scores = 0;
};

class BoxGuesses {
 public:
  using ByBox = std::array<BoxGuess, kMaxBoxes>;

  explicit BoxGuesses(const Ruleset& rules);

  /// Before the column's multiplier, with so many turns left on the sheet.
  const ByBox& in(ColumnId column, int turnsLeft) const { return columns_[column][turnsLeft]; }
  std::size_t bytes() const { return columns_.size() * columns_.front().size() * sizeof(ByBox); }

 private:
  std::vector<std::vector<ByBox>> columns_;
};

}  // namespace yatz
