// The points still to come under best play, for every state of a space.
#pragma once

#include "solver/sweep/state_space.hpp"
#include "solver/turn/values.hpp"

namespace yatz {

/// Values are rounded to this many parts of a point wherever they come from, so that advice is the same
/// with and without a cache. Half a part either way leaves the difference of two values within 0.002.
inline constexpr float kPartsPerPoint = 512;

inline std::int32_t quantise(float points) {
  return static_cast<std::int32_t>(points * kPartsPerPoint + (points < 0 ? -0.5F : 0.5F));
}

class ExactValues : public Values {
 public:
  explicit ExactValues(SharedSpace space) : space_(std::move(space)) {}

  const StateSpace& space() const { return *space_; }
  virtual float at(Index index) const = 0;

  void appraise(const State& state, int score, std::span<const Step> steps,
                std::span<float> worth) const final;
  Basis basis() const final { return Basis::solved; }

 private:
  SharedSpace space_;
};

}  // namespace yatz
