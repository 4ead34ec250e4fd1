// How a game ends under best-average play.
#pragma once

#include "solver/store/store.hpp"

namespace yatz {

/// The chances of consecutive scores.
struct Distribution {
  int first = 0;
  std::vector<double> chances;

  double mean() const;
  double sd() const;
  /// The lowest score that at least this share of games do not exceed.
  int quantile(double share) const;
  /// The share of games below a score, counting half of those on it.
  double percentile(int score) const;
};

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

  std::size_t bytes() const { return scores.chances.size() * sizeof(double); }
};

/// Exact for games up to Yatzy's size and for late sheets, and sampled otherwise. The figures for an empty
/// sheet are cached.
Statistics statisticsFrom(Store& store, const Sheet& sheet, const Context& context);

}  // namespace yatz
