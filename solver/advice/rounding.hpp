// When values that were solved in floats may be called exact.
#pragma once

#include "solver/turn/turn_view.hpp"

namespace yatz {

/// An exact value is within this many points of the truth.
inline constexpr double kExactWithin = 0.002;

/// How far from the truth any value of a turn may be: its start, or any move after any roll. The turn must
/// have been solved from ExactValues.
double roundingError(const TurnView& turn);

}  // namespace yatz
