// Which outcome each hand has in a box, in the form that the kernel reads fastest. A box's outcomes are the
// different scores that dice can make there, numbered from the lowest.
#pragma once

#include "engine/rules/hands.hpp"

namespace yatz {

/// Something that many hands have in common, such as "three 5s" or "a sum of 22". Every hand has a
/// count of each face, and a sum. The kernel offers each hand the worth of its traits at a fixed cost, so
/// the box of fives needs 5 entries by trait where it would need 252 by hand.
enum class Trait : std::uint16_t {};

constexpr Trait countTrait(const Cup& cup, int face, int count) {
  return static_cast<Trait>(count * (cup.highest() - cup.lowest() + 1) + face - cup.lowest());
}
constexpr Trait sumTrait(const Cup& cup, int sum) {
  return static_cast<Trait>(indexOf(countTrait(cup, cup.lowest(), cup.dice + 1)) + sum -
                            (cup.dice - 1 + cup.lowest()));
}
constexpr int traitCount(const Cup& cup) { return indexOf(sumTrait(cup, cup.dice * cup.highest())) + 1; }

using OutcomeByHand = VectorBy<HandId, std::uint8_t>;

/// A hand is worth the best that it is offered: by the floor, by its traits, or by its own entry. That is
/// always the worth of its own outcome.
struct Payout {
  template <class Id>
  struct Entry {
    Id target;
    std::uint16_t outcome;
  };

  /// `moreIsBetter` promises that a higher outcome is never worth less than a lower one. A hand may then be
  /// offered lower outcomes too, which saves entries.
  Payout(const Lattice& lattice, OutcomeByHand byHand, bool moreIsBetter);

  /// The constructor's `byHand`. The kernel reads only the shorter form below.
  OutcomeByHand outcomes;
  /// Whether every hand is offered outcome 0.
  bool hasFloor;
  std::vector<Entry<Trait>> traits;
  /// The hands whose outcome no trait gives.
  std::vector<Entry<HandId>> hands;
};

}  // namespace yatz
