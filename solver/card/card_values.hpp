// The exact value of a card, from every state of a one-column game.
//
// States that differ only in their upper total form a row. A card sees little of that total, so a row falls
// into a few brackets of totals that the card plays alike, and a turn is followed once for each bracket. The
// solver's merged states won't do: they join a bonus that is earned with one that is out of reach.
#pragma once

#include "solver/card/card_turn.hpp"
#include "solver/sweep/part.hpp"
#include "yatz/context.hpp"

namespace yatz {

/// States that a card plays alike, and what each way to end the turn is worth, times the chance of those
/// states.
struct Situation {
  State state;
  VectorBy<Slot, float> worth;
};

class CardValues {
 public:
  explicit CardValues(const Game& game);

  /// False for a game of several columns, or of too many rows. No other method may then be called.
  bool fits() const { return !layers_.empty(); }
  std::size_t rows() const { return rows_.size(); }

  /// The points still to come from an empty sheet.
  double solve(const Card& card, const Context& context);
  /// About `count` of the situations that the card last solved leads to, weighted to stand for all of them.
  std::vector<Situation> situations(const Card& card, std::size_t count, std::uint64_t seed) const;

 private:
  class Walker;

  const Game& game_;
  std::vector<ColumnState> rows_;
  StateMap places_;
  /// Where the rows with each number of filled boxes start. The last marks the end.
  std::vector<std::size_t> layers_;
  /// How many upper totals a row has.
  int width_ = 1;
  /// By upper total.
  std::vector<float> bonus_;
  std::vector<float> values_;
};

}  // namespace yatz
