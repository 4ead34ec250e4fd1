// How a game ends under best-average play.
#pragma once

#include <cstdint>

#include "solver/results/distribution.hpp"

namespace yatz {

struct Statistics {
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

  /// They come from a table of an older solver.
  bool outdated = false;

  bool exact() const { return sampledGames == 0 && !outdated; }
  std::size_t bytes() const { return scores.chances.size() * sizeof(double); }
};

}  // namespace yatz
