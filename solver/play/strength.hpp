// Computer players that people can beat.
#pragma once

#include "engine/rules/random.hpp"
#include "solver/advice/analysis.hpp"
#include "solver/results/strength.hpp"

namespace yatz {

/// `name` is a level's name, or a whole number: the average wanted, which takes trial games to reach. If no
/// computer plays so, throws an InputError that names `field`.
Strength strengthFor(Store& store, const Rules& rules, const std::string& name, const std::string& field,
                     const Context& context);

/// One of the advice's moves. A perfect player takes the first, and so plays to win if the question had
/// opponents. The others look only at points.
const RankedMove& chooseMove(const Analysis& analysis, const Advice& advice, const Roll& roll,
                             const Strength& strength, Random& random);

}  // namespace yatz
