#pragma once

#include "service/study/strategy.hpp"

namespace yatz {

struct StatsRequest {
  Sheet sheet;
  Strategy strategy = Strength::perfect;
  /// Also give the chance of at least each of these scores.
  std::vector<int> atLeast = {};
};

/// False for a box that was filled with points not given, of which the statistics say nothing.
inline bool isKnown(const Sheet& sheet, Cell cell) { return !sheet.isFilled(cell) || sheet.points(cell); }

/// The chance that lay in the tails that were cut.
double droppedChance(const Statistics& stats);

Document statsDocument(const Words& words, const StatsRequest& request, const Statistics& stats);

}  // namespace yatz
