// A rough band. It is sampled only every few points, and is held relative to the state's mean, so that it can
// be moved and stretched to serve other states.
#pragma once

#include <algorithm>

#include "solver/turn/turn_plan.hpp"

namespace yatz {

class Curve {
 public:
  /// That of a full sheet.
  Curve() : chances_{kOne, 0, 0} {}
  /// `chances[i]` is for needing `first + i * step` points more than the mean. They fall from 1 to 0.
  Curve(float first, float step, std::span<const float> chances);

  /// The chance of getting this many points more than the mean.
  float at(float excess) const { return atPlace((excess - first_) * perPoint_); }
  /// The same for `excess`, `excess + step` and so on.
  void sample(float excess, float step, Lanes& chances) const;

  /// The chance is 1 below the first, and 0 above the second.
  std::pair<float, float> reach() const { return {first_, first_ + lastPlace() / perPoint_}; }
  /// In how many points the chance would fall from 1 to 0, at its steepest.
  float grain() const { return grain_; }
  std::size_t bytes() const { return sizeof *this + chances_.size() * sizeof chances_[0]; }

 private:
  static constexpr std::uint16_t kOne = UINT16_MAX;

  float lastPlace() const { return static_cast<float>(chances_.size() - 2); }
  float atPlace(float place) const {
    place = std::min(std::max(place, 0.0F), lastPlace());
    const auto below = static_cast<int>(place);
    const float chance = chances_[below];
    return (chance +
            (static_cast<float>(chances_[below + 1]) - chance) * (place - static_cast<float>(below))) *
           (1.0F / kOne);
  }

  float first_ = 0;
  float perPoint_ = 1;
  float grain_ = 1;
  /// The last 0 is repeated, so that every place has a next.
  std::vector<std::uint16_t> chances_;
};

/// A curve as it serves one state.
struct Prospect {
  const Curve* curve;
  float mean;
  /// The spread that the curve was made for, over this state's.
  float squeeze;

  float chanceOf(float need) const { return curve->at((need - mean) * squeeze); }
};

/// Works out one state's curve from the prospects of its steps, whose means include the steps' gains.
class CurveSolver {
 public:
  explicit CurveSolver(const Game& game) : plan_(game) {}

  Curve solve(const State& state, float spread, std::span<const Step> steps,
              std::span<const Prospect> prospects);

 private:
  TurnPlan plan_;
  std::vector<float> chances_;
};

}  // namespace yatz
