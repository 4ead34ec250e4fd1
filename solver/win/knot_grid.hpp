// Which states an outlook solves and for which needs, so that it takes a given amount of work.
#pragma once

#include "solver/win/knots.hpp"
#include "solver/win/risks.hpp"

namespace yatz {

struct KnotGrid {
  SharedSpace space;
  std::vector<ThinPart> parts;
  /// As the space's own, for the knots. The last is how many states there are.
  std::vector<Index> strides;
  /// Whether the parts were thinned by exact values.
  bool hasExactValues;
  /// By turns left: the states' indexes, and the points between two samples.
  std::vector<std::vector<std::uint32_t>> layers = {};
  std::vector<float> steps = {};

  /// A grid that takes about so many passes of the kernel, with at least so many knots
  /// for each set of open boxes, unless fewer will do. Nothing if there is none.
  static std::optional<KnotGrid> within(double passes, double leastKnots, const SharedSpace& space,
                                        const Averages& average, const RiskGuesser& risks);

  /// How many states such a grid has at most, for so many sets of open boxes.
  static double mostStates(double passes, double sets);

  /// The same only for the same grid.
  std::uint64_t signature() const;
  /// Also gives each part's knot.
  State stateOf(Index index, std::vector<Knot>& knots) const;
};

/// Samples lie on either side of the need that a full sheet just meets.
inline float needAt(int sample, float step) { return 0.5F + (static_cast<float>(sample) - 0.5F) * step; }
inline float sampleAt(float need, float step) { return (need - 0.5F) / step + 0.5F; }

}  // namespace yatz
