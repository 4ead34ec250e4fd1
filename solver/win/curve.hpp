// An estimated band: a state's chance of meeting each need, sampled every few points.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

namespace yatz {

/// The weights of four samples in the cubic through them (Catmull and Rom), at a share of the way between the
/// middle two. Linear interpolation would add to the variance at every turn.
constexpr std::array<float, 4> cubicWeights(float share) {
  const float rest = 1 - share;
  return {-0.5F * share * rest * rest, rest * (1 + share - 1.5F * share * share),
          share * (1 + rest - 1.5F * rest * rest), -0.5F * share * share * rest};
}

struct Curve {
  /// `chances[i]` is for needing `first + i * step` points. They fall, from two 1s to two 0s.
  float first = 0;
  float step = 1;
  std::vector<float> chances;

  float last() const { return first + step * static_cast<float>(chances.size() - 1); }
  float at(float need) const {
    const float place = (need - first) / step;
    if (!(place > 1)) return 1;
    if (place >= static_cast<float>(chances.size() - 2)) return 0;
    const auto below = static_cast<std::size_t>(place);
    const auto [a, b, c, d] = cubicWeights(place - static_cast<float>(below));
    const float chance =
        a * chances[below - 1] + b * chances[below] + c * chances[below + 1] + d * chances[below + 2];
    return std::min(std::max(chance, chances[below + 1]), chances[below]);
  }
};

}  // namespace yatz
