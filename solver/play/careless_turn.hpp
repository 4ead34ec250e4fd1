// The turn of a computer that is not perfect. It chooses as `chooseMove` does.
#pragma once

#include "solver/play/strength.hpp"
#include "solver/turn/endings.hpp"

namespace yatz {

Move carelessMove(const TurnValues& turn, const Roll& roll, Strength strength, Random& random);

Endings carelessEndings(const TurnValues& turn, Strength strength);

}  // namespace yatz
