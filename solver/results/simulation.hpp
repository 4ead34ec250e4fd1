// Games played by the thousand.
#pragma once

#include <cstdint>
#include <optional>

#include "solver/results/strategy.hpp"

namespace yatz {

struct Simulation {
  Sheet start;
  std::uint64_t games = 0;
  std::uint64_t seed = 0;
  std::optional<int> target = std::nullopt;
  /// Play to win against a best-average player, who goes first in every second game.
  bool duel = false;
  /// The limit on exact endgames, in states. The default is kQuickEndgameStates.
  std::optional<std::uint64_t> endgameStates = std::nullopt;
  Strategy strategy = Strength();
  /// If not, a played game may come with its score alone, which is quicker.
  bool needsSheets = true;
};

struct PlayedGame {
  Sheet sheet;
  int score = 0;
  std::optional<int> opponentScore = std::nullopt;
  /// With a target or an opponent: 1 for success, 0 for failure, a half for a draw.
  double success = 0;
};

/// A running mean and spread (Welford's method).
class Tally {
 public:
  void add(double value);
  double mean() const { return mean_; }
  double sd() const;
  double standardError() const;

 private:
  double count_ = 0;
  double mean_ = 0;
  double squares_ = 0;
};

}  // namespace yatz
