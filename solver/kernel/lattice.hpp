// What the kernel needs to know of each set of dice, worked out while compiling. A set's parents are the
// sets with one die fewer; kChildren gives those with one more.
#pragma once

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

}  // namespace yatz
