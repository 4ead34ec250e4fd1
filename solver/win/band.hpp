// A need is the number of points still missing to reach a score. A state's chance of meeting a need falls
// from 1 to 0 as the need grows, and its band is the stretch in between. Only that is held, and the kernel
// works on many needs at once.
#pragma once

#include <algorithm>

#include "solver/turn/turn_plan.hpp"

namespace yatz {

/// Chances are stored in this many parts of 1.
inline constexpr int kCertain = 1 << 14;

inline std::int32_t partsOfCertain(float chance) {
  return static_cast<std::int32_t>(chance * kCertain + 0.5F);
}

class Band {
 public:
  Band() = default;
  /// `chances[0]` is for needing `first` points. Fewer are certain; more than the last are out of reach.
  Band(int first, std::span<const float> chances);

  /// The band of a full sheet. Needing exactly 0 more points is a draw among `sharers` players, and so has
  /// chance 1 / `sharers`.
  static Band finished(int sharers);

  int first() const { return first_; }
  int size() const { return static_cast<int>(padded_.size()) - 2 * kTwiceLanes; }
  /// The chances for `need` and the needs after it, one for each lane.
  const float* from(int need) const {
    return padded_.data() + kTwiceLanes + std::clamp(need - first_, -kTwiceLanes, size());
  }
  float at(int need) const { return *from(need); }

  /// For two players: the other player's chances, by the points that they trail.
  Band mirrored() const;

 private:
  int first_ = 0;
  std::vector<float> padded_;  // ones, the band, zeros
};

/// Works out one state's band from those of its successors. Each thread has its own.
class BandSolver {
 public:
  /// `quick` uses `Kernel::playTwice` where that halves the time, and errs by under 0.0001 in a whole game.
  enum class Arithmetic : std::uint8_t { floats, quick };

  /// A chance within `negligible` of 0 or 1 falls outside the band. With `ofWinning`, chances are conditional
  /// on no first roll winning outright: see served.hpp.
  BandSolver(const Game& game, float negligible, Arithmetic arithmetic, bool ofWinning);

  /// Before `solve`, call this for each way in which the turn can end.
  void link(Slot slot, int gain, const Band& next) { links_.push_back({slot, gain, &next}); }
  Band solve(const State& state);

 private:
  struct Link {
    Slot slot;
    int gain;
    const Band* next;
  };
  static constexpr int kHalf = kLanes / 2;

  TwiceLanes play(int need, int lanes);
  int lanesBeyond(float tail, float halfAPassBefore) const;

  TurnPlan plan_;
  float negligible_;
  float served_;
  bool isQuick_;
  std::vector<Link> links_;
  std::vector<Copy> copies_;
  std::vector<WideWorth> worths_;
  std::vector<float> chances_;
};

/// Roughly the mean width of the bands that follow a state. Limits on work are measured with it.
double typicalBandWidth(const Game& game, const State& state);

}  // namespace yatz
