// The kernel's passes over the sets of any dice, written out as tables. Ordinary dice have unrolled passes
// instead.
#pragma once

#include "solver/kernel/payout.hpp"

namespace yatz {

/// Both kinds of pass give the same bits. A download is spared the code for games that are quick anyway.
#ifdef __EMSCRIPTEN__
inline constexpr int kLeastUnrolledDice = 5;
#else
inline constexpr int kLeastUnrolledDice = kMinDice;
#endif

/// A series of values to work out, each from some others of the same array.
struct Pass {
  /// So many in a row have the same number of operands.
  struct Run {
    int operands;
    int length;
  };

  std::vector<Run> runs;
  /// For each value: its own place, and then its operands'.
  std::vector<std::uint16_t> places;

  void add(int target, std::span<const int> operands);
};

/// The array holds the sets, by KeepId; then the traits; then the best of some traits that hands share.
struct PassTables {
  /// With `always`, even for ordinary dice, so that tests can compare the two kinds of pass.
  explicit PassTables(const Lattice& lattice, bool always = false);

  bool isUnrolled() const { return size == 0; }

  int dice;
  int keeps;
  int hands;
  int size = 0;
  int traits;
  /// Maxima: each hand's of its traits, and each set's of itself and its parents.
  Pass spread;
  Pass chooseKeeps;
  Pass chooseHands;
  /// Means: each keep's of its children.
  Pass average;
  /// By hand.
  std::vector<float> orderings;
  int outcomes;
};

}  // namespace yatz
