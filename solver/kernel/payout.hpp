// How a box sorts the hands into outcomes, in as few steps for the kernel as possible.
#pragma once

#include <vector>

#include "engine/rules/hands.hpp"

namespace yatz {

/// Something that many hands have in common: so many dice of one face, or a sum. The kernel gives each hand
/// the best worth among its seven traits at a fixed cost, so a box that follows a trait is nearly free.
using Trait = std::uint16_t;

constexpr Trait countTrait(int face, int count) { return count * kFaces + face - 1; }
constexpr Trait sumTrait(int dice, int sum) { return countTrait(1, dice + 1) + sum - dice; }
constexpr int traitCount(int dice) { return sumTrait(dice, dice * kFaces) + 1; }

struct Payout {
  struct Entry {
    /// A Trait or a HandId.
    std::uint16_t target;
    std::uint16_t outcome;
  };

  /// `outcomes` is by HandId. If `moreIsBetter`, a higher outcome is never worth less than a lower one.
  Payout(int dice, std::span<const std::uint8_t> outcomes, bool moreIsBetter);

  /// Whether every hand is offered outcome 0.
  bool hasFloor;
  std::vector<Entry> traits;
  /// The hands whose outcome no trait gives.
  std::vector<Entry> hands;
};

}  // namespace yatz
