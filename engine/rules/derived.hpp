// Lookup tables for a ruleset, worked out once. They state no rule of their own.
#pragma once

#include <memory>
#include <mutex>

#include "engine/rules/box_set.hpp"
#include "engine/rules/hands.hpp"
#include "engine/rules/scoring.hpp"

namespace yatz {

struct Names;

struct Ruleset::Derived {
  explicit Derived(const Ruleset& rules);

  BoxSet all;
  BoxSet upper;
  BoxSet pair;
  std::array<BoxSet, kFaces + 1> faceBox;  // by face; empty where the sheet has none
  std::vector<BoxScores> scores;
  /// Equal for two rulesets exactly when they differ only in names and in how they are written.
  std::string meaning;
  /// What people may call its boxes. Built on first use, since programs mostly send plain ids.
  mutable std::once_flag namesBuilt;
  mutable std::shared_ptr<const Names> names;
};

}  // namespace yatz
