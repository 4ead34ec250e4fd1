// What the unrolled passes need to know of each set of ordinary dice, worked out while compiling. The sets
// are numbered as in a Lattice.
#pragma once

#include <algorithm>

#include "engine/rules/hands.hpp"

namespace yatz {

constexpr int handCount(int dice) { return kMultisets[kFaces][dice]; }
constexpr int keepsBelow(int dice) { return setsBelow(dice, kFaces); }
inline constexpr int kMaxKeeps = keepsBelow(kMaxDice + 1);

constexpr KeepId keepId(Dice dice) {
  return static_cast<KeepId>(keepsBelow(dice.size()) + placeAmongEqual(dice, dice.size(), kFaces));
}

/// In how many ways this many dice can fall.
constexpr int outcomesOfRolling(int dice) { return dice == 0 ? 1 : kFaces * outcomesOfRolling(dice - 1); }

inline constexpr auto kDiceOfKeep = [] {
  ArrayBy<KeepId, Dice, kMaxKeeps> keeps{};
  for (const KeepId keep : IdsBelow<KeepId>(keepsBelow(kMaxDice))) {
    for (int face = 1; face <= kFaces; ++face) keeps[keepId(keeps[keep].with(face))] = keeps[keep].with(face);
  }
  return keeps;
}();

inline constexpr auto kChildren = [] {
  ArrayBy<KeepId, std::array<KeepId, kFaces>, keepsBelow(kMaxDice)> children{};
  for (const KeepId keep : children.ids()) {
    for (int face = 1; face <= kFaces; ++face)
      children[keep][face - 1] = keepId(kDiceOfKeep[keep].with(face));
  }
  return children;
}();

struct LatticeNode {
  std::array<KeepId, kFaces> parents{};
  std::uint8_t parentCount = 0;
  std::array<std::uint8_t, kFaces> counts{};
  std::uint8_t sum = 0;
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

/// With the keeps in groups of `kSpan`: whether a keep's nth child is also a child of another keep in its
/// group. A child is the keep with one more die.
template <int kSpan>
inline constexpr auto kSharesChild = [] {
  std::array<std::array<bool, kFaces>, keepsBelow(kMaxDice)> shared{};
  for (int keep = 0; keep < keepsBelow(kMaxDice); ++keep) {
    for (int face = 0; face < kFaces; ++face) {
      const LatticeNode& child = kLattice[kChildren[static_cast<KeepId>(keep)][face]];
      for (int i = 0; i < child.parentCount; ++i) {
        const int other = indexOf(child.parents[i]);
        shared[keep][face] |= other != keep && other / kSpan == keep / kSpan;
      }
    }
  }
  return shared;
}();

/// The hands' KeepIds, sorted so that equally likely hands are adjacent.
template <int kDice>
inline constexpr auto kHandsByChance = [] {
  std::array<int, handCount(kDice)> sets{};
  for (int hand = 0; hand < handCount(kDice); ++hand) sets[hand] = keepsBelow(kDice) + hand;
  const auto keyOf = [](int set) { return std::pair(kLattice[static_cast<KeepId>(set)].orderings, set); };
  std::sort(sets.begin(), sets.end(), [&](int a, int b) { return keyOf(a) < keyOf(b); });
  return sets;
}();

}  // namespace yatz
