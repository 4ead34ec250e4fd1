// Best play for many positions at once, as flat arrays. Positions in one state share its turn, and sixteen
// states share a pass of the kernel.
#pragma once

#include <span>

#include "service/methods/call.hpp"

namespace yatz {

/// Numbers the moves of a game. First come the keeps: bit i is set to keep die i, and keeping them all is
/// never legal. Then comes scoring each cell, in sheet order, and last announcing each, if any can be.
struct Actions {
  explicit Actions(const Ruleset& rules);

  int firstScore;
  int firstAnnouncement;
  int count;
};

/// Each array has a row for each position. All but `sheets` may be empty, for the default.
struct Positions {
  /// In `sheets`: an open box, and a filled one whose points are not known.
  static constexpr std::int32_t kOpen = -1;
  static constexpr std::int32_t kFilled = -2;
  using Numbers = std::span<const std::int32_t>;

  /// The points in each cell, in the order of `Ruleset::cells`.
  Numbers sheets;
  /// Without dice, sheets are valued before the first roll.
  Numbers dice = {};
  /// These mean what a request's fields do. `announced` is a place among the cells, or -1.
  Numbers rollsLeft = {};
  Numbers extraYahtzees = {};
  Numbers spareRolls = {};
  Numbers announced = {};
  Numbers allThrown = {};
  Numbers upper = {};
  Numbers score = {};
};

/// Where the answers go: a row for each position.
struct Verdicts {
  /// The best action, numbered as in `Actions`; -1 without dice. Among equal dice, a keep takes the first.
  std::span<std::int32_t> best;
  /// As a response's `value` and `exact`.
  std::span<double> values;
  std::span<bool> exact;
  /// Empty, or room for the value of every action. An illegal action gets NaN.
  std::span<double> byAction = {};
};

/// For the call's rules. Throws Interrupted, or InputError, which names the first position at fault.
void adviseAll(const Call& call, const Positions& positions, const Verdicts& verdicts);

}  // namespace yatz
