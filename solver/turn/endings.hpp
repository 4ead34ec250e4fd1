// Follows best play through one turn, to find how likely each way of ending it is.
#pragma once

#include "solver/turn/turn_values.hpp"

namespace yatz {

/// The chance that the turn ends in each slot. They sum to 1.
using Endings = VectorBy<Slot, double>;

/// From before the first roll.
Endings endingsOf(const TurnValues& turn);

/// After a legal move.
Endings endingsAfter(const TurnValues& turn, const Roll& roll, const Move& move);

}  // namespace yatz
