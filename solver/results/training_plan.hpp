#pragma once

#include <chrono>
#include <cstdint>

namespace yatz {

struct TrainingPlan {
  /// Training ends after this many games if that is not 0, and then the seed decides the result.
  std::uint64_t games = 0;
  std::chrono::duration<double> time = std::chrono::minutes(5);
  std::uint64_t seed = 1;
  /// Start from the best weights that there are.
  bool resume = false;
};

}  // namespace yatz
