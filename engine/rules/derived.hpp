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

/// A running total on which awards depend, such as one box's points over all the columns.
struct AwardTally {
  std::optional<BoxId> box;
  bool isCount = false;
  /// By rising threshold, and all above 0. Each one reached is paid.
  std::vector<BonusStep> steps = {};

  int top() const { return steps.back().threshold; }
};

struct Ruleset::Derived {
  explicit Derived(const Ruleset& rules);

  std::shared_ptr<const Lattice> lattice;
  BoxSet all;
  BoxSet upper;
  BoxSet pair;
  BoxSet product;
  std::vector<Gate> gates;
  /// The boxes of every gate.
  BoxSet gated;
  std::vector<AwardTally> tallies;
  /// For each column, the first column with identical rules, which may be itself.
  std::array<ColumnId, kMaxColumns> twin{};
  bool hasTwins = false;
  std::array<BoxSet, kNumbers> faceBox;          // by face; empty where the sheet has none
  std::array<std::uint8_t, kMaxBoxes> faceOf{};  // by box; 0 unless it is a face box
  /// The highest face that has a box, or 6 if that is more.
  int boxFaces = kFaces;
  std::vector<BoxScores> scores;
  /// What a point in each box adds to the total: 1, -1, or 0 where it only counts in the product.
  std::array<std::int16_t, kMaxBoxes> weight{};
  /// The boxes whose points depend on the roll.
  BoxSet byRoll;
  /// An upper total above this earns no further step of the bonus.
  int topThreshold = 0;
  /// Equal for two rulesets exactly when they differ only in names and in how they are written.
  std::string meaning;
  /// `meaning` without the served win at its end: all that a lone player's points depend on.
  std::string_view meaningAlone() const { return std::string_view(meaning).substr(0, bytesAlone); }
  std::size_t bytesAlone = 0;
  /// What people may call its boxes. Built on first use, since programs mostly send plain ids.
  mutable std::once_flag namesBuilt;
  mutable std::shared_ptr<const Names> names;
};

inline const Lattice& latticeOf(const Ruleset& rules) { return *rules.derived().lattice; }

}  // namespace yatz
