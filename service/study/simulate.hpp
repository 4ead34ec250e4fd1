// Plays many games, and sums them up.
#pragma once

#include <functional>

#include "service/study/strategy.hpp"
#include "solver/results/simulation.hpp"

namespace yatz {

inline constexpr std::uint64_t kUsualGames = 10'000;

struct SimulationOptions {
  /// Ignore trained weights from here on, to show what they add.
  bool untrained = false;
  /// Takes a header, then a row for each game.
  std::function<void(std::string_view)> csv = nullptr;
  /// List each game's score in the JSON.
  bool listsScores = false;
};

/// Throws InputError.
Lesson simulationLesson(const Call& call, const Simulation& simulation, const SimulationOptions& options);

}  // namespace yatz
