#pragma once

#include <vector>

namespace yatz {

/// The chances of consecutive scores.
struct Distribution {
  static Distribution certain(int score) { return {score, {1}}; }
  static Distribution normal(double mean, double sd);

  int first = 0;
  std::vector<double> chances;

  double mean() const;
  double sd() const;
  /// The lowest score that at least this share of games do not exceed.
  int quantile(double share) const;
  double atLeast(int score) const;
  /// The share of games below a score, counting half of those on it.
  double percentile(int score) const;
};

}  // namespace yatz
