// Splits the gap between two moves by where their turns end.
// "Reasons" in docs/maintainers/commands.md has the method.
#pragma once

#include "solver/advice/analysis.hpp"
#include "solver/results/reason.hpp"

namespace yatz {

/// `question` is the one that the analysis was made for, with a roll. `moves` are from its advice.
Reason reasonFor(const Analysis& analysis, const Question& question, const std::array<RankedMove, 2>& moves);

}  // namespace yatz
