// Thins a state space. Most of its states differ only in what they remember, such as the upper total. A few
// of those are kept, as knots, and each of the others is taken to be a mix of the two knots beside it.
#pragma once

#include "solver/sweep/state_space.hpp"
#include "solver/turn/values.hpp"

namespace yatz {

/// A knot's number within its part.
using Knot = std::uint32_t;

/// What stands for a digit: `low`, or with chance `share`, `high`.
struct Mix {
  Knot low = 0;
  Knot high = 0;
  float share = 0;
  /// What the digit is worth beyond the mix, in points.
  float surplus = 0;
};

struct ThinPart {
  /// By knot.
  std::vector<Digit> digits;
  /// By digit.
  std::vector<Mix> mixes;
  /// By digit: the points to come, with the other parts as they are at the root.
  std::vector<float> values;
};

/// One for each part of the space. They make at most `most` states together, unless even the fewest knots
/// make more. Knots go where play is likely to come, and where mixing would err most.
std::vector<ThinPart> thinParts(const StateSpace& space, const Averages& average, double most);

}  // namespace yatz
