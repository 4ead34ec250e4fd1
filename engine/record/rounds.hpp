// Notes that give a whole round on each line.
#pragma once

#include "engine/record/lines.hpp"

namespace yatz {

/// The lines, with a line for each turn of `Ana sixes 18, Bob chance 22`, and for each cell of a table that
/// is headed `Turn,Ana,Bob`. They keep their numbers.
std::vector<RecordLine> oneTurnEach(const Ruleset& rules, const std::vector<RecordLine>& lines);

}  // namespace yatz
