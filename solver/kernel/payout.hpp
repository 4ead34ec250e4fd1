// Which outcome each hand has in a box, in the form that the kernel reads fastest. A box's outcomes are the
// different scores that dice can make there, numbered from the lowest.
#pragma once

#include "engine/rules/hands.hpp"

namespace yatz {

/// Something that many hands have in common, such as "three 5s" or "a sum of 22". Every hand has seven: a
/// count of each face, and a sum. The kernel offers each hand the worth of its traits at a fixed cost, so
/// the box of fives needs 5 entries by trait where it would need 252 by hand.
enum class Trait : std::uint16_t {};

constexpr Trait countTrait(int face, int count) { return static_cast<Trait>(count * kFaces + face - 1); }
constexpr Trait sumTrait(int dice, int sum) { return static_cast<Trait>((dice + 1) * kFaces + sum - dice); }
constexpr int traitCount(int dice) { return indexOf(sumTrait(dice, dice * kFaces)) + 1; }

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
  Payout(int dice, OutcomeByHand byHand, bool moreIsBetter);

  /// As given. The kernel reads only the shorter form below.
  OutcomeByHand outcomes;
  /// Whether every hand is offered outcome 0.
  bool hasFloor;
  std::vector<Entry<Trait>> traits;
  /// The hands whose outcome no trait gives.
  std::vector<Entry<HandId>> hands;
};

}  // namespace yatz
