// Advice at the table, when it is asked for.
#pragma once

#include "cli/invocation/invocation.hpp"

namespace yatz {

/// The best few moves, or without dice the sheet's worth.
std::string drawHint(Invocation& call, const Question& question);
/// The best move beside this one, or beside the runner-up.
std::string drawExplanation(Invocation& call, const Question& question, const std::optional<Move>& move);

}  // namespace yatz
