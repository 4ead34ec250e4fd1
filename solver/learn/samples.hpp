// What a network learns from one game.
#pragma once

#include "solver/learn/self_play.hpp"

namespace yatz {

struct Sample {
  SheetInputs inputs;
  /// What the network should add to the baseline.
  float points;
};

/// The samples, and the game's score with its luck taken out. That means something only without exploring.
using GameSamples = std::pair<std::vector<Sample>, float>;

GameSamples samplesFromPlay(const Estimate& estimate, TurnValues& turn, Random& random, bool explores);
/// The exact values of the sheets among which each turn chooses.
GameSamples samplesFromTable(const Estimate& estimate, const Averages& exact, TurnValues& turn,
                             Random& random, bool explores);

}  // namespace yatz
