// Plays many games, and sums them up.
#pragma once

#include <functional>

#include "engine/text/json.hpp"
#include "service/methods/call.hpp"
#include "solver/results/simulation.hpp"

namespace yatz {

inline constexpr std::uint64_t kUsualGames = 10'000;

struct SimulationResult {
  Tally scores;
  Tally successes;
};

struct SimulationOptions {
  /// Ignore trained weights from here on, to show what they add.
  bool untrained = false;
  /// Takes a header, then a row for each game.
  std::function<void(std::string_view)> csv = nullptr;
};

/// Throws InputError.
SimulationResult runSimulation(const Call& call, const Simulation& simulation,
                               const SimulationOptions& options = {});
Json simulationJson(const Simulation& simulation, const SimulationResult& result);

}  // namespace yatz
