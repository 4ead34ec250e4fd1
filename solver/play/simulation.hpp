#pragma once

#include "solver/play/policy.hpp"
#include "solver/results/simulation.hpp"

namespace yatz {

/// Plays the games in parallel and hands them over in order, the same on any number of threads.
void simulate(Store& store, const Simulation& simulation, const Context& context,
              const std::function<void(const PlayedGame&)>& take);

/// As `simulate`, but with the caller's sources. Whatever they solve exactly at the start serves every game.
void playGames(const Sources& atStart, const Simulation& simulation, const Context& context,
               const std::function<void(const PlayedGame&)>& take);

}  // namespace yatz
