// How a game ends under a strategy.
#pragma once

#include <cstdint>
#include <optional>

#include "solver/results/distribution.hpp"

namespace yatz {

/// Exact figures drop each tail of a state's scores that is below this.
inline constexpr double kDroppedTail = 1e-18;

struct Statistics {
  /// The extra Yahtzees still to come that earn points: how many on average, and the chance of any.
  struct ExtraYahtzees {
    double mean = 0;
    double any = 0;
    /// The mean, with each counted as often as its column's multiplier.
    double weighted = 0;
  };
  struct BoxResult {
    double mean = 0;
    double zero = 0;
  };

  /// 0 where the figures are exact.
  std::uint64_t sampledGames = 0;
  Distribution scores;
  /// In the order of `Ruleset::cells`. A box that was filled with points not given has mean and zero 0.
  std::vector<BoxResult> boxes;
  /// The chance of each column's bonus.
  std::vector<double> upperBonus;

  /// Whether the figures come from a table of an older solver.
  bool outdated = false;
  /// Empty if read from a file that lacks these figures.
  std::optional<ExtraYahtzees> extras = std::nullopt;

  bool exact() const { return sampledGames == 0 && !outdated; }
  std::size_t bytes() const { return scores.chances.size() * sizeof(double); }
};

}  // namespace yatz
