// The best chance of making a box's hand in one turn.
#pragma once

#include "service/study/lesson.hpp"

namespace yatz {

struct OddsRequest {
  Rules rules;
  BoxId box = 0;
  std::optional<Roll> roll = std::nullopt;
  /// By default, any points will do.
  std::optional<int> leastPoints = std::nullopt;
};

/// With or without its column. Throws InputError.
BoxId boxForOdds(const Ruleset& rules, std::string_view name);

/// Throws InputError.
Lesson oddsLesson(const Words& words, const OddsRequest& request);

}  // namespace yatz
