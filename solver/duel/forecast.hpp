// What solving a whole duel will take, worked out in a moment.
#pragma once

#include "solver/sweep/state_space.hpp"

namespace yatz {

struct DuelForecast {
  /// The exact number of pairs of states. The other fields are estimates.
  double pairs = 0;
  /// On one core of this machine.
  double seconds = 0;
  /// For each process.
  double memory = 0;
  double disk = 0;
};

DuelForecast forecastDuel(const StateSpace& space, int processes);

}  // namespace yatz
