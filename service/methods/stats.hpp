// How a game ends under best play.
#pragma once

#include "engine/text/json.hpp"
#include "service/methods/call.hpp"
#include "solver/results/statistics.hpp"

namespace yatz {

Statistics statistics(const Call& call, const Sheet& sheet);
Json statsJson(const Sheet& sheet, const Statistics& stats);

/// False for a box that was filled with points not given, of which the statistics say nothing.
inline bool isKnown(const Sheet& sheet, Cell cell) { return !sheet.isFilled(cell) || sheet.points(cell); }

}  // namespace yatz
