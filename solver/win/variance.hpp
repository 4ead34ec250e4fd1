#pragma once

#include "solver/store/store.hpp"

namespace yatz {

/// An estimate of the variance of the points still to come. Each open box counts as one turn played for it
/// alone, and the bonuses that are still in doubt are added.
double varianceToCome(Shelf& shelf, const State& state, const Context& context);

}  // namespace yatz
