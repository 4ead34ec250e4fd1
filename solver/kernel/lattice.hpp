// Sets of dice as a lattice: a keep's children have one die more, and its parents one die fewer.
#pragma once

#include "engine/hands.hpp"

namespace yatz {

struct LatticeNode {
  std::array<KeepId, kFaces> children{};
  std::array<KeepId, kFaces> parents{};
  int parentCount = 0;
  std::array<int, kFaces> counts{};
  int sum = 0;
  float orderings = 0;
};

inline constexpr auto kLattice = [] {
  std::array<LatticeNode, kMaxKeeps> nodes{};
  for (int keep = 0; keep < kMaxKeeps; ++keep) {
    const Dice dice = kKeeps[keep];
    LatticeNode& node = nodes[keep];
    node.sum = dice.sum();
    node.orderings = static_cast<float>(orderings(dice));
    for (int face = 1; face <= kFaces; ++face) {
      node.counts[face - 1] = dice.count(face);
      if (dice.size() < kMaxDice) node.children[face - 1] = keepId(dice.with(face));
      if (dice.count(face) > 0) node.parents[node.parentCount++] = keepId(dice.with(face, -1));
    }
  }
  return nodes;
}();

/// In how many ways this many dice can fall.
constexpr int outcomesOfRolling(int dice) { return dice == 0 ? 1 : kFaces * outcomesOfRolling(dice - 1); }

}  // namespace yatz
