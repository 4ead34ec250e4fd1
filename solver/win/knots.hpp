// Thins a state space. Most of its states differ only in what they remember, such as the upper total. A few
// of those are kept, as knots, and each of the others is taken to be a mix of the two knots beside it.
#pragma once

#include "solver/sweep/state_space.hpp"
#include "solver/turn/values.hpp"

namespace yatz {

/// A knot's number within its part.
using Knot = std::uint32_t;

/// The knots that stand in for a digit: `high` with chance `share`, and otherwise `low`.
struct Mix {
  Knot low = 0;
  Knot high = 0;
  float share = 0;
  /// What the digit is worth beyond the mix, in points.
  float surplus = 0;
};

struct ThinPart {
  /// Each knot's digit.
  std::vector<Digit> digits;
  /// By digit.
  std::vector<Mix> mixes;
  /// By digit: the points to come, with the other parts as they are at the root.
  std::vector<float> values;
};

/// Thins each part of the space. Together they make at most `most` states, unless even the fewest knots make
/// more. Knots go to states that play is likely to reach, and where mixing would err most.
std::vector<ThinPart> thinParts(const StateSpace& space, const Averages& average, double most);

}  // namespace yatz
