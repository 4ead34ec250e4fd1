// Plays one solved turn over and over, for all the games that are in its state. The moves and the use of the
// dice are exactly those of `playTurn`; it is quicker because it works on HandIds, and decides each hand only
// once per roll.
#pragma once

#include "engine/rules/random.hpp"
#include "solver/turn/turn_view.hpp"

namespace yatz {

class QuickTurn {
 public:
  explicit QuickTurn(const Game& game);

  /// The turn must outlast the calls of `play`.
  void use(const TurnView& turn);
  Slot play(Random& random);

 private:
  /// A Slot to stop in, or `kKeeps` plus a KeepId.
  using Choice = std::uint32_t;
  static constexpr Choice kKeeps = 1 << 16;

  struct Remembered {
    std::uint32_t turn = 0;
    Choice choice = 0;
  };
  struct OpenCell {
    const OutcomeByHand* outcomes;
    Slot first;
  };
  /// Where a keep's entries in `handAfter_` start, and how many ways its missing dice can fall.
  struct Throws {
    std::uint32_t first;
    std::uint32_t count;
    /// 2^32 / count, rounded up.
    std::uint32_t inverse;
  };

  HandId roll(Random& random, KeepId kept) const;
  Choice decide(HandId hand, int rollsLeft) const;
  Choice decideSlowly(HandId hand, int rollsLeft) const;

  const Game& game_;
  /// Whether every column takes every roll. If not, a choice depends on more than the hand and the rolls
  /// left, so `playTurn` is used.
  bool isPlain_;
  const Lattice& lattice_;
  std::size_t hands_;
  /// Only for ordinary dice.
  VectorBy<KeepId, Throws> throws_;
  std::vector<HandId> handAfter_;
  VectorBy<HandId, std::span<const KeepId>> keepsOf_;

  const TurnView* turn_ = nullptr;
  std::uint32_t turnNumber_ = 0;
  int rerolls_ = 0;
  bool hasExtras_ = false;
  /// The open cells, by rolls left. There is only one list if they score the same on every roll.
  std::vector<std::vector<OpenCell>> open_;
  /// By rolls left, then by hand.
  std::vector<Remembered> choices_;
};

}  // namespace yatz
