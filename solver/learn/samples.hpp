// What a network learns from one game.
#pragma once

#include "solver/learn/self_play.hpp"

namespace yatz {

struct Sample {
  SheetInputs inputs;
  /// What the network should add to the baseline.
  float points;
};

/// The samples, and the game's score with its luck taken out. The score is meaningful only if `explores` was
/// false.
using GameSamples = std::pair<std::vector<Sample>, float>;

GameSamples samplesFromPlay(const Estimate& estimate, TurnValues& turn, Random& random, bool explores);
/// Plays a game by the estimate, and samples the exact values of the states to which each turn could lead.
GameSamples samplesFromTable(const Estimate& estimate, const Averages& exact, TurnValues& turn,
                             Random& random, bool explores);

}  // namespace yatz
