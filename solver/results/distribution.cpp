#include "solver/results/distribution.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace yatz {

Distribution Distribution::normal(double mean, double sd) {
  constexpr double kReach = 4.5;
  // A spread of 0 would divide by it.
  sd = std::max(sd, 0.25);
  Distribution scores{static_cast<int>(std::floor(mean - kReach * sd)), {}};
  double below = 0;
  for (int score = scores.first; score < mean + kReach * sd; ++score) {
    const double through = std::erfc((mean - score - 0.5) / sd / std::numbers::sqrt2) / 2;
    scores.chances.push_back(through - below);
    below = through;
  }
  scores.chances.push_back(1 - below);
  return scores;
}

double Distribution::mean() const {
  double sum = 0;
  for (std::size_t i = 0; i < chances.size(); ++i) sum += chances[i] * static_cast<double>(i);
  return first + sum;
}

double Distribution::sd() const {
  const double centre = mean() - first;
  double sum = 0;
  for (std::size_t i = 0; i < chances.size(); ++i)
    sum += chances[i] * std::pow(static_cast<double>(i) - centre, 2);
  return std::sqrt(sum);
}

int Distribution::quantile(double share) const {
  std::size_t i = 0;
  for (double sum = chances[0]; sum < share - 1e-12 && i + 1 < chances.size();) sum += chances[++i];
  return first + static_cast<int>(i);
}

double Distribution::atLeast(int score) const {
  double share = 0;
  for (auto i = std::ssize(chances) - 1; i >= 0 && first + i >= score; --i) share += chances[i];
  return score <= first ? 1 : share;
}

double Distribution::percentile(int score) const {
  double sum = 0;
  for (int i = 0; i < std::ssize(chances) && first + i <= score; ++i)
    sum += first + i == score ? chances[i] / 2 : chances[i];
  return std::min(sum, 1.0);
}

}  // namespace yatz
