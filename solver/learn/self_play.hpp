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

/// What the estimate missed at each turn of some seeded games: `hindsight` with a trace of 1, less the
/// estimate.
std::vector<std::vector<float>> missedInGames(const Estimate& estimate, std::size_t games,
                                              const Context& context);

struct Calibration {
  float average;
  /// The standard deviation of what the estimate missed in a game: 0 if it were exact.
  float misfit;
};
/// Corrects the shortfall from a few seeded games.
Calibration calibrate(Estimate& estimate, std::size_t games, const Context& context);

}  // namespace yatz
