// Each player's chance of winning as a game goes on.
#pragma once

#include "solver/review/review.hpp"

namespace yatz {

/// What a move adds to the chance of winning, over the best-average moves; 0 unless that is beyond doubt.
double chanceGained(const Advice& toWin, const Move& move);

/// Whether the game is lost whatever is played, or won even with this move.
bool isMoot(const Advice& toWin, const Move& move);

/// Fills in the chances of a graded review with several players, and regrades as a gamble each wrong
/// decision that raised its player's chance, and as fine each that was moot.
void addWinningChances(Store& store, const Record& record, const Replay& replayed, Review& review,
                       const Context& context);

}  // namespace yatz
