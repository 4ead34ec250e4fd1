#include "solver/win/band.hpp"

#include <limits>

#include "engine/rules/extent.hpp"

namespace yatz {
namespace {

/// A chance this close to 0 or 1 falls outside the band. Twenty turns of that stay within the tolerance.
constexpr float kNegligible = 1e-5F;

}  // namespace

Band::Band(int first, std::span<const float> chances) : first_(first) {
  padded_.reserve(chances.size() + 2 * std::size_t{kLanes});
  padded_.assign(kLanes, 1);
  padded_.insert(padded_.end(), chances.begin(), chances.end());
  padded_.insert(padded_.end(), kLanes, 0);
}

Band Band::finished(int sharers) { return {0, std::array{1.0F / static_cast<float>(sharers)}}; }

Band Band::mirrored() const {
  Band other = *this;
  other.first_ = 1 - first_ - size();
  std::transform(padded_.rbegin(), padded_.rend(), other.padded_.begin(),
                 [](float chance) { return 1 - chance; });
  return other;
}

Lanes BandSolver::play(int need) {
  for (std::size_t i = 0; i < links_.size(); ++i)
    copies_[i].from = links_[i].next->from(need - links_[i].gain);
  kernel().copy(copies_, 0);
  Lanes chances;
  plan_.play(kLanes, {&chances});
  return chances;
}

Band BandSolver::solve(const State& state) {
  plan_.planFor(state);
  copies_.clear();
  for (const Link& link : links_) copies_.push_back({nullptr, 0, &plan_.worth()[link.slot]});
  // Start at a need that is likely to be certain: the most that a zero in some box leaves certain. Then widen
  // the band upwards until the chance is 0, and downwards until it is 1.
  int first = std::numeric_limits<int>::min();
  for (const Route& route : plan_.routes()) {
    for (const Stop& stop : route.offers.front().stops) {
      const auto zero = std::find_if(links_.begin(), links_.end(), [&](const Link& link) {
        return &plan_.worth()[link.slot] == stop.worth;
      });
      first = std::max(first, zero->next->first() + zero->gain - 1);
    }
  }
  chances_.clear();
  do {
    const Lanes next = play(first + static_cast<int>(chances_.size()));
    chances_.insert(chances_.end(), next.begin(), next.end());
  } while (chances_.back() > kNegligible);
  if (chances_.front() < 1 - kNegligible) {
    // Reversed meanwhile, since inserting at the front would take quadratic time in a wide band.
    std::reverse(chances_.begin(), chances_.end());
    while (chances_.back() < 1 - kNegligible) {
      const Lanes earlier = play(first -= kLanes);
      chances_.insert(chances_.end(), earlier.rbegin(), earlier.rend());
    }
    std::reverse(chances_.begin(), chances_.end());
  }
  links_.clear();

  // Rounding must not let a chance rise with the need.
  for (std::size_t i = 1; i < chances_.size(); ++i) chances_[i] = std::min(chances_[i], chances_[i - 1]);
  const auto begin = std::partition_point(chances_.begin(), chances_.end(),
                                          [](float chance) { return chance >= 1 - kNegligible; });
  const auto end =
      std::partition_point(begin, chances_.end(), [](float chance) { return chance > kNegligible; });
  const auto skipped = static_cast<int>(begin - chances_.begin());
  return {first + skipped, std::span<const float>(chances_).subspan(skipped, end - begin)};
}

double typicalBandWidth(const Game& game, const State& state) {
  double span = 0;
  for (ColumnId column = 0; column < game.columns(); ++column)
    span += static_cast<double>(likelySpan(game.rules(), state[column])) * game.multiplier(column);
  return span / 2 + 2 * kLanes;
}

}  // namespace yatz
