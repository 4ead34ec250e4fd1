#pragma once

#include "solver/store/store.hpp"

namespace yatz {

/// An estimate of the variance of the points still to come. Each open box counts as one turn played for it
/// alone, and the upper bonus and extra Yahtzees are added while they are in doubt.
double varianceToCome(Shelf& shelf, const State& state, const Context& context);

}  // namespace yatz
