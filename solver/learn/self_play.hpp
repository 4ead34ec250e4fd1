// Games that an estimate plays to learn from.
#pragma once

#include "solver/learn/estimate.hpp"
#include "solver/turn/turn_values.hpp"

namespace yatz {

struct PlayedTurn {
  State state;
  /// The exact value of the turn, over the estimates of the sheets that it can lead to.
  float expectation;
  /// The estimate of the sheet that it did lead to.
  float estimateAfter;
  bool explored;
};

/// With probability `exploration` a turn ends in a box picked at random, so that the estimate also
/// learns the sheets that people reach by mistake.
std::vector<PlayedTurn> selfPlay(const Estimate& estimate, TurnValues& turn, Random& random,
                                 double exploration);

/// The points to come at each turn: its expectation, corrected by how far later estimates were off. Each
/// turn further away counts `trace` times as much. At 1 this is the game's score less all its luck.
std::vector<float> hindsight(std::span<const PlayedTurn> game, float trace);

/// Sets the shortfall of an estimate with no network, from a few seeded games.
void calibrate(Estimate& estimate, const Context& context);

}  // namespace yatz
