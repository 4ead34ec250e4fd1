// Lookup tables for a ruleset, worked out once. They state no rule of their own.
#pragma once

#include <memory>
#include <mutex>

#include "engine/rules/box_set.hpp"
#include "engine/rules/hands.hpp"
#include "engine/rules/scoring.hpp"

namespace yatz {

struct Names;

/// A box, and those that come `after` it.
struct Gate {
  BoxId box = 0;
  BoxSet behind;
};

struct Ruleset::Derived {
  explicit Derived(const Ruleset& rules);

  BoxSet all;
  BoxSet upper;
  BoxSet pair;
  BoxSet product;
  std::vector<Gate> gates;
  /// The boxes of every gate.
  BoxSet gated;
  std::array<BoxSet, kFaces + 1> faceBox;  // by face; empty where the sheet has none
  std::vector<BoxScores> scores;
  /// What a point in each box adds to the total: 1, -1, or 0 where it only counts in the product.
  std::array<std::int16_t, kMaxBoxes> weight{};
  /// The boxes whose points depend on the roll.
  BoxSet byRoll;
  /// An upper total above this earns no further step of the bonus.
  int topThreshold = 0;
  /// Equal for two rulesets exactly when they differ only in names and in how they are written.
  std::string meaning;
  /// What people may call its boxes. Built on first use, since programs mostly send plain ids.
  mutable std::once_flag namesBuilt;
  mutable std::shared_ptr<const Names> names;
};

}  // namespace yatz
