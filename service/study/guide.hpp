// A strategy that a person can learn.
#pragma once

#include "service/study/lesson.hpp"
#include "solver/results/card.hpp"

namespace yatz {

inline constexpr int kUsualCardRules = 12;

struct GuideRequest {
  int mostRules = kUsualCardRules;
  /// With either, the card is searched for afresh, though one be shipped or cached.
  std::optional<int> passes = std::nullopt;
  std::optional<std::uint64_t> seed = std::nullopt;
};

/// Nothing for a game that is too large for a card.
std::optional<Guide> guideFor(const Call& call, const Rules& rules, const GuideRequest& request);

}  // namespace yatz
