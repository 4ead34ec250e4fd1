// The kernel's passes over the sets of any dice, written out as tables. Ordinary dice have unrolled passes
// instead.
#pragma once

#include "solver/kernel/payout.hpp"

namespace yatz {

/// Fewer dice than this use tabled passes, which give the same bits. The browser build leaves out the
/// unrolled code for small games, which are quick anyway.
#ifdef __EMSCRIPTEN__
inline constexpr int kLeastUnrolledDice = 5;
#else
inline constexpr int kLeastUnrolledDice = kMinDice;
#endif

/// A series of values to work out, each from some others of the same array.
struct Pass {
  /// `length` consecutive values that each have `operands` operands.
  struct Run {
    int operands;
    int length;
  };

  std::vector<Run> runs;
  /// For each value: its own place, and then its operands'.
  std::vector<std::uint16_t> places;

  void add(int target, std::span<const int> operands);
};

/// The passes work on one array. It holds the sets of dice, by KeepId; then the traits; then maxima over
/// groups of traits that several hands share.
struct PassTables {
  /// With `always`, even for ordinary dice, so that tests can compare the two kinds of pass.
  explicit PassTables(const Lattice& lattice, bool always = false);

  bool isUnrolled() const { return size == 0; }

  int dice;
  int keeps;
  int hands;
  int size = 0;
  int traits;
  /// These take maxima. `spread` gives each hand the best of its traits; the other two give each set the best
  /// of itself and its parents (the sets with one die fewer).
  Pass spread;
  Pass chooseKeeps;
  Pass chooseHands;
  /// Gives each keep the mean of its children (the sets with one more die).
  Pass average;
  /// For each hand, in how many orders its dice can fall.
  std::vector<float> orderings;
  int outcomes;
};

}  // namespace yatz
