// Checks that each value of a table follows from those after it, by a Checker.
#pragma once

#include "solver/sweep/exact_values.hpp"
#include "yatz/context.hpp"

namespace yatz {

struct Verdict {
  Index checked = 0;
  /// The largest difference between a stored value and the one that its stored successors give.
  double worst = 0;
  Index failures = 0;
};

/// Checks every state if there are at most `most`, and otherwise that many, spread evenly.
Verdict verify(const ExactValues& table, Index most, const Context& context);

/// Every state's value, by Index, solved by the checker's method alone. It is some hundred times slower than
/// a Sweep, and serves to measure a Sweep's rounding.
std::vector<double> solveInDoubles(const StateSpace& space);

}  // namespace yatz
