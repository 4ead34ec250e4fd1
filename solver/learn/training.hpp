// Trains weights for a sheet by self-play.
#pragma once

#include "solver/learn/weights.hpp"
#include "solver/results/training_plan.hpp"
#include "solver/store/store.hpp"

namespace yatz {

struct Trained {
  BlockFile file;
  /// The average without training: with a near sheet's weights, or with the plain column values.
  double untrainedAverage = 0;
  bool interrupted = false;
  /// False if stronger weights were there already.
  bool inUse = true;
};

/// Trains an estimate on from where it is, the same way every time.
TrainingNote tune(Estimate& estimate, std::uint64_t games, const Context& context);

/// Caches the weights as it goes, unless the cache holds stronger ones. A stopped context ends the
/// training early, and is no error.
Trained train(Store& store, const Rules& rules, const TrainingPlan& plan, const Context& context);

}  // namespace yatz
