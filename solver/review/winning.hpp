// Each player's chance of winning as a game goes on.
#pragma once

#include "solver/review/review.hpp"

namespace yatz {

/// Fills in the chances of a graded review with several players, and regrades as a gamble each wrong
/// decision that raised its player's chance.
void addWinningChances(Store& store, const Record& record, const Replay& replayed, Review& review,
                       const Context& context);

}  // namespace yatz
