// Computer players that people can beat.
#pragma once

#include "engine/rules/random.hpp"
#include "solver/results/strength.hpp"
#include "yatz/advisor.hpp"

namespace yatz {

/// How often a player who is not perfect makes a move that loses so much, as against the best one.
double likelihood(Strength strength, double loss);

/// One of the advice's moves, of which there must be some. A perfect player takes the first, and so plays to
/// win if the question had opponents. The others look only at expected scores.
const RankedMove& chooseMove(const Advice& advice, Strength strength, Random& random);

}  // namespace yatz
