// Which states an outlook solves (its knots, see knots.hpp) and at which numbers of points needed, chosen so
// that it takes a given amount of work.
#pragma once

#include "solver/win/knots.hpp"
#include "solver/win/risks.hpp"

namespace yatz {

struct KnotGrid {
  SharedSpace space;
  std::vector<ThinPart> parts;
  /// As `StateSpace::stride`, but with knots as digits. The last is the number of states in the grid.
  std::vector<Index> strides;
  /// Whether the parts were thinned by exact values.
  bool hasExactValues;
  /// By turns left: the states' indexes, and the points between two samples.
  std::vector<std::vector<std::uint32_t>> layers = {};
  std::vector<float> steps = {};

  /// A grid that takes about `passes` passes of the kernel, with at least `leastKnots` knots for each set of
  /// open boxes, unless the space itself has fewer. Nothing if no such grid fits.
  static std::optional<KnotGrid> within(double passes, double leastKnots, const SharedSpace& space,
                                        const Averages& average, const RiskGuesser& risks);

  /// The most states that a grid of `passes` passes may have, with `sets` sets of open boxes.
  static double mostStates(double passes, double sets);

  /// A hash that tells grids apart.
  std::uint64_t signature() const;
  /// The state at an index of the grid. Also sets `knots` to each part's knot.
  State stateOf(Index index, std::vector<Knot>& knots) const;
};

/// Convert between a sample's number and the points needed. Samples 0 and 1 lie evenly about a need of 0.5,
/// where a full sheet's chance falls from 1 to 0.
inline float needAt(int sample, float step) { return 0.5F + (static_cast<float>(sample) - 0.5F) * step; }
inline float sampleAt(float need, float step) { return (need - 0.5F) / step + 0.5F; }

}  // namespace yatz
