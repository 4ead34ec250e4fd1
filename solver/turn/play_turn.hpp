// One turn with real dice rolls and the best moves.
#pragma once

#include "engine/rules/random.hpp"
#include "solver/turn/turn_values.hpp"

namespace yatz {

struct FinalRoll {
  Roll roll;
  Cell cell;
};

FinalRoll playTurn(const TurnValues& turn, Random& random, const TurnValues* tieBreak = nullptr);

}  // namespace yatz
