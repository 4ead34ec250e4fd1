// How large a game is, roughly, for those who budget work or memory without knowing its rules.
#pragma once

#include "engine/rules/state.hpp"

namespace yatz {

/// No sheet can gain, or lose, more points than this.
double mostPoints(const Ruleset& rules);

/// About how far apart the lowest and the highest likely gains of a column are, before its multiplier.
int likelySpan(const Ruleset& rules, const ColumnState& state);

/// About what the couplings add to the variance of a column's gains, before its multiplier.
double couplingVariance(const Ruleset& rules, const ColumnState& state);

/// A cautious count of the states that can follow from a column's.
double fewestStates(const Ruleset& rules, const Column& column, const ColumnState& state);

}  // namespace yatz
