// Rough variances of the points to come, from the rules alone.
#pragma once

#include "solver/win/box_guesses.hpp"

namespace yatz {

/// What is uncertain in one column. Variances include the column's multiplier.
struct Risks {
  /// The variance of the open boxes; of the next upper bonus; and of extra Yahtzees and products.
  float boxes = 0;
  float bonus = 0;
  float others = 0;
  /// The chance of that bonus, or 0 if there is none to earn.
  float bonusChance = 0;

  float variance() const { return boxes + bonus + others; }
};

class RiskGuesser {
 public:
  /// The game must outlive this.
  explicit RiskGuesser(const Game& game) : game_(game), guesses_(game.rules()) {}

  const Game& game() const { return game_; }
  Risks of(ColumnId column, const ColumnState& state, int turnsLeft) const;
  /// The standard deviation of the whole sheet.
  float spread(const State& state) const;
  /// As `spread`, but with rare large prizes capped, since they hide how close together the ordinary scores
  /// lie.
  float ordinarySpread(const State& state) const;
  std::size_t bytes() const { return guesses_.bytes(); }

 private:
  void addBonus(Risks& risks, const ColumnState& state, const BoxGuesses::ByBox& guesses) const;

  const Game& game_;
  BoxGuesses guesses_;
};

}  // namespace yatz
