// The exact value of a card, from every state of a one-column game.
//
// A card sees of the upper total only whether it has earned the bonus. So states that differ in nothing else
// form a row, in which a turn is followed once for each side of the threshold. The solver's merged states
// won't do: they join a bonus that is earned with one that is out of reach.
#pragma once

#include "solver/card/card_turn.hpp"
#include "solver/sweep/part.hpp"
#include "yatz/context.hpp"

namespace yatz {

/// States that a card plays alike, and what each ending of their turn is worth, times their chance.
struct Situation {
  State state;
  VectorBy<Slot, float> worth;
};

class CardValues {
 public:
  explicit CardValues(const Game& game);

  /// False for a game of several columns, or of too many rows. Nothing else may then be asked.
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
  /// The upper totals in a row, and the first that has the bonus.
  int width_ = 1;
  int threshold_ = 1;
  /// By upper total.
  std::vector<float> bonus_;
  std::vector<float> values_;
};

}  // namespace yatz
