#include "solver/win/curve.hpp"

#include <cmath>

namespace yatz {
namespace {

/// A curve ends where the chance is this close to 0 or 1.
constexpr float kTail = 1e-4F;

/// The cubic through four samples (Catmull and Rom), at a share of the way between the middle two.
float between(float a, float b, float c, float d, float t) {
  return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2;
}

}  // namespace

Curve::Curve(float first, float step, std::span<const float> chances) : first_(first) {
  // Straight lines between far samples would blur the curve a little more with each turn.
  const int parts = step > 1 ? 3 : 1;
  perPoint_ = static_cast<float>(parts) / step;
  const auto sampleAt = [&](std::ptrdiff_t i) {
    return i <= 0 ? 1 : i + 1 >= std::ssize(chances) ? 0 : chances[i];
  };
  float steepest = 0;
  float last = 1;
  chances_.reserve(chances.size() * parts + 2);
  for (std::ptrdiff_t i = 0; i + 1 < std::ssize(chances); ++i) {
    steepest = std::max(steepest, sampleAt(i) - sampleAt(i + 1));
    for (int part = 0; part < parts; ++part) {
      const float chance = between(sampleAt(i - 1), sampleAt(i), sampleAt(i + 1), sampleAt(i + 2),
                                   static_cast<float>(part) / static_cast<float>(parts));
      last = std::min(last, std::max({chance, sampleAt(i + 1), 0.0F}));
      chances_.push_back(static_cast<std::uint16_t>(last * kOne));
    }
  }
  chances_.insert(chances_.end(), 2, 0);
  grain_ = step / steepest;
}

void Curve::sample(float excess, float step, Lanes& chances) const {
  const float first = (excess - first_) * perPoint_;
  const float stride = step * perPoint_;
  if (first >= lastPlace() || first + stride * kLanes <= 0) return chances.fill(first > 0 ? 0 : 1);
  for (int lane = 0; lane < kLanes; ++lane)
    chances[lane] = atPlace(first + stride * static_cast<float>(lane));
}

Curve CurveSolver::solve(const State& state, float spread, std::span<const Step> steps,
                         std::span<const Prospect> prospects) {
  plan_.planFor(state);
  Lanes played;
  float grain = 0;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    plan_.worth()[steps[i].slot].fill(prospects[i].mean);
    grain += prospects[i].curve->grain() / prospects[i].squeeze / static_cast<float>(steps.size());
  }
  plan_.play(1, {&played});
  const float mean = played[0];

  // The next curves set the finest detail that this one can have.
  constexpr float kSamplesPerGrain = 8;
  constexpr float kMostSamplesPerSpread = 30;
  const float step =
      std::max(1.0F, std::round(std::max(grain / kSamplesPerGrain, spread / kMostSamplesPerSpread)));
  const auto playFrom = [&](float need) {
    for (std::size_t i = 0; i < steps.size(); ++i) {
      const auto& [curve, itsMean, squeeze] = prospects[i];
      curve->sample((need - itsMean) * squeeze, step * squeeze, plan_.worth()[steps[i].slot]);
    }
    plan_.play(kLanes, {&played});
    chances_.insert(chances_.end(), played.begin(), played.end());
  };
  // Downwards from the mean, each pass reversed for the while; then upwards.
  chances_.clear();
  float first = std::round(mean);
  do {
    playFrom(first -= step * kLanes);
    std::reverse(chances_.end() - kLanes, chances_.end());
  } while (chances_.back() < 1 - kTail);
  std::reverse(chances_.begin(), chances_.end());
  while (chances_.back() > kTail) playFrom(first + step * static_cast<float>(chances_.size()));

  const auto begin =
      std::find_if(chances_.begin(), chances_.end(), [](float chance) { return chance < 1 - kTail; }) - 1;
  const auto end = std::find_if(begin, chances_.end(), [](float chance) { return chance <= kTail; }) + 1;
  const auto skipped = static_cast<std::size_t>(begin - chances_.begin());
  return {first + step * static_cast<float>(skipped) - mean, step,
          std::span<const float>(chances_).subspan(skipped, end - begin)};
}

}  // namespace yatz
