// One player's turns, judged for the best average.
#pragma once

#include "solver/review/review.hpp"

namespace yatz {

/// Adds the player's review to `review`, with grades left at `fine`. Returns the estimate's drift after
/// each turn that was scored legally, which is empty where values are exact.
std::vector<double> judgePlayer(Store& store, const Record& record, const Replay& replayed,
                                std::size_t player, Review& review, const Context& context);

}  // namespace yatz
