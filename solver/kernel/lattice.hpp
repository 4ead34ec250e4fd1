// What the kernel needs to know of each set of dice, worked out while compiling. A set's parents are the
// sets with one die fewer; kChildren gives those with one more.
#pragma once

#include <algorithm>

#include "engine/rules/hands.hpp"

namespace yatz {

struct LatticeNode {
  std::array<KeepId, kFaces> parents{};
  int parentCount = 0;
  std::array<int, kFaces> counts{};
  int sum = 0;
  float orderings = 0;
};

inline constexpr auto kLattice = [] {
  ArrayBy<KeepId, LatticeNode, kMaxKeeps> nodes{};
  for (const KeepId keep : nodes.ids()) {
    const Dice dice = kDiceOfKeep[keep];
    LatticeNode& node = nodes[keep];
    node.sum = dice.sum();
    node.orderings = static_cast<float>(orderings(dice));
    for (int face = 1; face <= kFaces; ++face) {
      node.counts[face - 1] = dice.count(face);
      if (dice.count(face) > 0) node.parents[node.parentCount++] = keepId(dice.with(face, -1));
    }
  }
  return nodes;
}();

/// The sets that are hands, with those that are as likely as each other together.
template <int kDice>
inline constexpr auto kHandsByChance = [] {
  std::array<int, handCount(kDice)> sets{};
  for (int hand = 0; hand < handCount(kDice); ++hand) sets[hand] = keepsBelow(kDice) + hand;
  const auto keyOf = [](int set) { return std::pair(kLattice[static_cast<KeepId>(set)].orderings, set); };
  std::sort(sets.begin(), sets.end(), [&](int a, int b) { return keyOf(a) < keyOf(b); });
  return sets;
}();

}  // namespace yatz
