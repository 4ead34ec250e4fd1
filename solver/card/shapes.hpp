// What the shapes of a card keep, and which of them a search may use.
#pragma once

#include "engine/rules/derived.hpp"
#include "solver/results/card.hpp"

namespace yatz {

/// A bit for each face whose box is open, from the ones up.
using OpenFaces = std::uint8_t;
inline constexpr int kOpenFaceSets = 1 << kFaces;

/// The dice that the shape keeps, or nothing if the dice lack the shape.
std::optional<Dice> keptBy(const Ruleset& rules, const Shape& shape, Dice dice, OpenFaces open);

bool looksAtBoxes(const Shape& shape);
/// How many things a player checks to see whether the dice have the shape.
int testsIn(const Shape& shape);

/// The shapes that suit a game, those with the fewest tests first.
std::vector<Shape> shapesFor(const Ruleset& rules);
/// The shapes that may serve when no rule applies.
std::vector<Shape> defaultShapes(const Ruleset& rules);

/// A shape's keep for every hand.
class ShapeTable {
 public:
  /// Stands in for a keep where the hand lacks the shape. No set of dice has this id.
  static constexpr auto kLacking = static_cast<KeepId>(kMostCardSets);

  ShapeTable(const Ruleset& rules, const Shape& shape);

  const KeepId* with(OpenFaces open) const { return keeps_.data() + open * stride_; }

 private:
  std::vector<KeepId> keeps_;
  std::size_t stride_;
};

}  // namespace yatz
