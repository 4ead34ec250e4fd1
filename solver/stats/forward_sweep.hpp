#pragma once

#include "solver/play/policy.hpp"
#include "solver/stats/statistics.hpp"

namespace yatz {

/// Carries the distribution of the points gained through every state that a strategy reaches from the
/// space's root. The result leaves out what the sheet already holds. The space must keep the strategy's
/// distinction, and the sources must be exact there.
Statistics sweepForward(const StateSpace& space, const Sources& sources, const Strategy& strategy,
                        const Context& context);

}  // namespace yatz
