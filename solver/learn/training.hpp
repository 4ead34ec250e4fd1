// Trains weights for a sheet by self-play.
#pragma once

#include <chrono>

#include "solver/store/store.hpp"

namespace yatz {

struct TrainingPlan {
  /// Training ends after this many games if that is not 0, and then the seed decides the result.
  std::uint64_t games = 0;
  std::chrono::duration<double> time = std::chrono::minutes(5);
  std::uint64_t seed = 1;
  /// Start from the best weights that there are.
  bool resume = false;
};

struct Trained {
  BlockFile file;
  /// The average of the plain column values.
  double untrainedAverage = 0;
  bool interrupted = false;
  /// False if stronger weights were there already.
  bool inUse = true;
};

/// Caches the weights as it goes, unless the cache holds stronger ones. A stopped context ends the
/// training early, and is no error.
Trained train(Store& store, const Rules& rules, const TrainingPlan& plan, const Context& context);

}  // namespace yatz
