// Why a move is worth what it is.
#pragma once

#include <optional>
#include <vector>

#include "yatz/turn.hpp"

namespace yatz {

struct MoveStory {
  /// A box in which the turn may end.
  struct Ending {
    Cell cell;
    double chance = 0;
    /// The mean points written, given that it ends here. Crossing a box out is an ending of its own.
    double points = 0;
  };

  Move move;
  /// The likeliest first.
  std::vector<Ending> endings;
  /// The points expected in this turn, bonuses included, and in all later ones.
  double now = 0;
  double later = 0;
  /// The chance of the upper bonus; on a sheet with several columns, their mean.
  std::optional<double> upperBonus = std::nullopt;
  /// 0 where that chance is computed and not sampled.
  int sampledGames = 0;
};

}  // namespace yatz
