// One player's turns, judged for the best average.
#pragma once

#include "solver/review/review.hpp"

namespace yatz {

/// Adds the player's review to `review`, with grades left at `fine`. Returns the drifts: for each judged turn
/// on estimated values, how far the next turn's valuation moved the expected score.
std::vector<double> judgePlayer(Store& store, const Record& record, const Replay& replayed,
                                std::size_t player, Review& review, const Context& context);

}  // namespace yatz
