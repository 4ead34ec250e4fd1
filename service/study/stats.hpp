// How a game ends under a strategy.
#pragma once

#include "service/study/strategy.hpp"

namespace yatz {

struct StatsRequest {
  Sheet sheet;
  Strategy strategy = Strength::perfect;
  /// Also give the chance of at least each of these scores.
  std::vector<int> atLeast = {};
};

Statistics statistics(const Call& call, const StatsRequest& request);
Lesson statsLesson(const Call& call, const StatsRequest& request, const Statistics& stats);
/// A row for each score.
std::string statsCsv(const Statistics& stats);

}  // namespace yatz
