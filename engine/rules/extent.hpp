// How large a game is, roughly, for code that budgets work or memory without knowing the rules.
#pragma once

#include "engine/rules/state.hpp"

namespace yatz {

/// No sheet can gain, or lose, more points than this.
double mostPoints(const Ruleset& rules);

/// About how far apart the lowest and the highest likely gains are.
double likelySpan(const Ruleset& rules, const State& state);

/// The points still to come lie within these, however the dice fall and whatever is played.
struct PointRange {
  int least = 0;
  int most = 0;
};
PointRange rangeToCome(const Ruleset& rules, const State& state);

/// Whether the column may still gain from the product rule, which pays (high - low) x times for three boxes.
bool productIsAlive(const Ruleset& rules, const ColumnState& state);

/// A quick guess at how many states can follow from this one. It mostly errs low, so a solve that it puts
/// over a budget can be ruled out without listing the states.
double fewestStates(const Ruleset& rules, const State& state);

}  // namespace yatz
