#pragma once

#include "solver/stats/statistics.hpp"
#include "solver/turn/values.hpp"

namespace yatz {

/// Carries the distribution of the points gained through every state that best play reaches from the
/// space's root. The result leaves out what the sheet already holds.
Statistics sweepForward(const StateSpace& space, const Values& values, const Context& context);

}  // namespace yatz
