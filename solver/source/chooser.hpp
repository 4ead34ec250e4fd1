// The one decision between a table, an endgame and an estimate.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

#include "yatz/context.hpp"

namespace yatz {

enum class Source {
  /// Exact: the whole game, solved once and cached.
  table,
  /// Exact: only the states that can follow from the one that is asked about.
  endgame,
  estimate
};

inline constexpr double kUnbounded = std::numeric_limits<double>::infinity();

/// The size of a job and its limit, in any one unit, such as states. By default it does not fit.
struct Work {
  double size = kUnbounded;
  /// The most that a question may spend on it.
  double limit = 0;

  bool fits() const { return size <= limit; }
};

struct Sizes {
  Work whole;
  Work endgame;
  /// An endgame is worth solving alone while it is less than this share of the whole.
  double share = 1;
  /// What this game's endgames have cost so far.
  double spent = 0;
};

/// Whether an answer is exact follows from the sizes and limits alone, so a question gets the same answer
/// whatever was asked before. `spent` only picks between the two exact sources, which agree to the bit.
inline Source chooseSource(const Sizes& sizes) {
  if (!sizes.whole.fits()) return sizes.endgame.fits() ? Source::endgame : Source::estimate;
  const bool endgameIsCheaper =
      sizes.endgame.size < sizes.whole.size * sizes.share && sizes.spent < sizes.whole.size;
  return sizes.endgame.fits() && endgameIsCheaper ? Source::endgame : Source::table;
}

/// Limits on endgames, in states. The usual one is about a second of work, the brief one a few milliseconds,
/// and the quick one suits games played by the thousand.
inline constexpr std::uint64_t kUsualEndgameStates = 6'000'000;
inline constexpr std::uint64_t kBriefEndgameStates = 40'000;
inline constexpr std::uint64_t kQuickEndgameStates = 2000;

/// No endgames in games sampled for statistics: an estimate plays the last turns nearly as well, and far
/// faster.
inline constexpr std::uint64_t kSampledEndgameStates = 0;

/// What `--exact` asks for.
inline Context withLongSolves(Context context) {
  context.solvesTargetTable = context.solvesLongGame = true;
  return context;
}

inline std::uint64_t endgameBudget(const Context& context) {
  const std::uint64_t budget = context.endgameStates.value_or(kUsualEndgameStates);
  return context.hurried ? std::min(budget, kBriefEndgameStates) : budget;
}

/// The context's own limit on a whole game, in states.
inline double wholeBudget(const Context& context) {
  constexpr double kHurriedStates = 300'000;
  const double budget = context.wholeStates ? static_cast<double>(*context.wholeStates) : kUnbounded;
  return context.hurried ? std::min(budget, kHurriedStates) : budget;
}

}  // namespace yatz
