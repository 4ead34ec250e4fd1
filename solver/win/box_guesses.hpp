// Rough means and variances of what each open box will score, from the rules alone.
#pragma once

#include "solver/turn/game.hpp"

namespace yatz {

struct BoxGuess {
  float mean = 0;
  float variance = 0;
  /// The chance that the box scores anything but 0.
  float scores = 0;
};

class BoxGuesses {
 public:
  using ByBox = std::array<BoxGuess, kMaxBoxes>;

  explicit BoxGuesses(const Ruleset& rules);

  /// The guesses for a column's boxes with `turnsLeft` turns left on the sheet, before the column's
  /// multiplier.
  const ByBox& in(ColumnId column, int turnsLeft) const { return columns_[column][turnsLeft]; }
  std::size_t bytes() const { return columns_.size() * columns_.front().size() * sizeof(ByBox); }

 private:
  std::vector<std::vector<ByBox>> columns_;
};

}  // namespace yatz
