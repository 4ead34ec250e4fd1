#include "solver/win/band.hpp"

#include "engine/rules/extent.hpp"

namespace yatz {

Band::Band(int first, std::span<const float> chances) : first_(first) {
  padded_.reserve(chances.size() + 2 * std::size_t{kTwiceLanes});
  padded_.assign(kTwiceLanes, 1);
  padded_.insert(padded_.end(), chances.begin(), chances.end());
  padded_.insert(padded_.end(), kTwiceLanes, 0);
}

Band Band::finished(int sharers) { return {0, std::array{1.0F / static_cast<float>(sharers)}}; }

Band Band::mirrored() const {
  Band other = *this;
  other.first_ = 1 - first_ - size();
  std::transform(padded_.rbegin(), padded_.rend(), other.padded_.begin(),
                 [](float chance) { return 1 - chance; });
  return other;
}

BandSolver::BandSolver(const Game& game, float negligible, Arithmetic arithmetic, bool ofWinning)
    : plan_(game), negligible_(negligible), served_(ofWinning ? static_cast<float>(game.servedChance()) : 0) {
  // Rounding builds up with each reroll, so longer turns keep to floats.
  constexpr int kMostRolls = 3;
  const Ruleset& rules = game.rules();
  isQuick_ = arithmetic == Arithmetic::quick && rules.cup() == Cup{kPairedDice} && served_ == 0 &&
             rules.rolls() <= kMostRolls && !rules.spareRolls();
}

TwiceLanes BandSolver::play(int need, int lanes) {
  if (!isQuick_) {
    for (std::size_t i = 0; i < links_.size(); ++i)
      copies_[i].from = links_[i].next->from(need - links_[i].gain);
    kernel().copy(copies_, 0);
    Lanes chances;
    plan_.play(lanes, {&chances});
    TwiceLanes first;
    std::copy_n(chances.begin(), lanes, first.begin());
    // The plan counts a first roll that wins outright as 1. Take those rolls out of the chance.
    for (int lane = 0; served_ > 0 && lane < lanes; ++lane)
      first[lane] = (first[lane] - served_) / (1 - served_);
    return first;
  }
  float least = 1;
  float most = 0;
  for (std::size_t i = 0; i < links_.size(); ++i) {
    const float* const from = worths_[i].from = links_[i].next->from(need - links_[i].gain);
    most = std::max(most, from[0]);
    least = std::min(least, from[kTwiceLanes - 1]);
  }
  // With one range for every lane, rounding can't make a chance rise within a pass.
  WideRange range;
  range.least.fill(least);
  range.most.fill(most);
  return plan_.playTwice(worths_, range);
}

/// How many lanes the next pass needs. Half of them take half the time, and will do if the tail is falling
/// fast enough to end within them.
int BandSolver::lanesBeyond(float tail, float halfAPassBefore) const {
  return isQuick_ ? kTwiceLanes : tail * tail <= 4 * negligible_ * halfAPassBefore ? kHalf : kLanes;
}

Band BandSolver::solve(const State& state) {
  plan_.planFor(state, served_ > 0);
  worths_.clear();
  copies_.clear();
  for (const Link& link : links_) {
    Lanes* const worth = &plan_.worth()[link.slot];
    isQuick_ ? worths_.push_back({nullptr, worth}) : copies_.push_back({nullptr, 0, worth});
  }
  // Start within the band, most likely. Then widen it downwards until the chance is 1, and upwards until it
  // is 0.
  const Link& some = links_[links_.size() / 2];
  int first = some.next->first() + some.next->size() / 2 + some.gain;
  // Quick arithmetic rounds according to where a pass starts, so align the start whatever the guess was.
  if (isQuick_) first -= first % kTwiceLanes;
  // The chances are kept reversed while the band grows downwards: inserting at the front would be quadratic.
  chances_.clear();
  for (int lanes = isQuick_ ? kTwiceLanes : kLanes; chances_.empty() || chances_.back() < 1 - negligible_;) {
    const TwiceLanes earlier = play(first -= lanes, lanes);
    chances_.insert(chances_.end(), earlier.rend() - lanes, earlier.rend());
    lanes = lanesBeyond(1 - chances_.back(), 1 - chances_.rbegin()[kHalf]);
  }
  std::reverse(chances_.begin(), chances_.end());
  while (chances_.back() > negligible_) {
    const int lanes = lanesBeyond(chances_.back(), chances_.rbegin()[kHalf]);
    const TwiceLanes later = play(first + static_cast<int>(chances_.size()), lanes);
    chances_.insert(chances_.end(), later.begin(), later.begin() + lanes);
  }
  links_.clear();

  // Rounding must not let a chance rise with the need.
  for (std::size_t i = 1; i < chances_.size(); ++i) chances_[i] = std::min(chances_[i], chances_[i - 1]);
  const auto begin = std::partition_point(chances_.begin(), chances_.end(),
                                          [&](float chance) { return chance >= 1 - negligible_; });
  const auto end =
      std::partition_point(begin, chances_.end(), [&](float chance) { return chance > negligible_; });
  const auto skipped = static_cast<int>(begin - chances_.begin());
  return {first + skipped, std::span<const float>(chances_).subspan(skipped, end - begin)};
}

double typicalBandWidth(const Game& game, const State& state) {
  return likelySpan(game.rules(), state) / 2 + 2 * kLanes;
}

}  // namespace yatz
