// What follows from a ruleset, worked out once.
#pragma once

#include "engine/box_set.hpp"
#include "engine/hands.hpp"
#include "engine/names.hpp"

namespace yatz {

struct BoxScores {
  std::vector<int> ordinary;            // by HandId
  std::array<int, kFaces + 1> joker{};  // by the face of an all-alike roll
  /// Everything that dice can score here, ascending. 0 is always first, since people cross boxes out.
  std::vector<int> possible;
};

struct Ruleset::Derived {
  explicit Derived(const Ruleset& rules);

  BoxSet all;
  BoxSet upper;
  BoxSet pair;
  std::array<BoxSet, kFaces + 1> faceBox;  // by face; empty where the sheet has none
  std::vector<BoxScores> scores;
  /// Equal for two rulesets exactly when they differ only in names and in how they are written.
  std::string meaning;
  Names names;
};

/// The sum of the dice that the pattern picks out, or nothing if they don't match.
std::optional<int> matchedSum(const Pattern& pattern, Dice dice);

}  // namespace yatz
