// Follows a move to the end of its turn, and to the upper bonus.
#pragma once

#include "solver/advice/analysis.hpp"
#include "solver/results/move_story.hpp"

namespace yatz {

/// The stories of legal moves. `sheet` is the one that the analysis was made for.
std::vector<MoveStory> explain(Store& store, const Analysis& analysis, const Sheet& sheet, const Roll& roll,
                               std::span<const Move> moves, const Context& context);

}  // namespace yatz
