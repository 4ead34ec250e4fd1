// How large a game is, roughly, for those who budget work or memory without knowing its rules.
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

/// Whether the product may still earn anything.
bool productIsAlive(const Ruleset& rules, const ColumnState& state);

/// A cautious count of the states that can follow from this one.
double fewestStates(const Ruleset& rules, const State& state);

}  // namespace yatz
