// Sets of dice as a lattice: a set's parents have one die fewer, as its kChildren have one more.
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
  std::array<LatticeNode, kMaxKeeps> nodes{};
  for (int keep = 0; keep < kMaxKeeps; ++keep) {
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
