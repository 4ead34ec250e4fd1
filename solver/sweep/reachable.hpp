#pragma once

#include <functional>

#include "solver/sweep/state_space.hpp"

namespace yatz {

/// Visits each state that play can reach from `root`, the root first. Unlike a StateSpace, this merges none.
void forEachReachable(const Game& game, const State& root, const std::function<void(const State&)>& visit);

}  // namespace yatz
