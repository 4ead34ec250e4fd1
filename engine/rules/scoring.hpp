// What each roll scores in a box.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "engine/rules/hands.hpp"
#include "yatz/ruleset.hpp"

namespace yatz {

struct BoxScores {
  VectorBy<HandId, int> ordinary;
  std::array<int, kFaces + 1> joker{};  // by the face of an all-alike roll
  /// Everything that dice can score here, ascending. 0 is always first, since people cross boxes out.
  std::vector<int> possible;
};

BoxScores scoresOf(const Ruleset& rules, const Box& box);

/// What a box can hold. Crossing out a box that subtracts would be a gift, so there dice must give the 0.
std::span<const int> holdablePoints(const Ruleset& rules, BoxId box);
bool canHold(const Ruleset& rules, BoxId box, int points);

}  // namespace yatz
