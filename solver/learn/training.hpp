// Trains weights for a sheet by self-play.
#pragma once

#include "solver/learn/weights.hpp"
#include "solver/results/training_plan.hpp"
#include "solver/store/store.hpp"

namespace yatz {

struct Trained {
  BlockFile file;
  /// The average score without training: by weights borrowed from a similar game, or else by valuing each
  /// column as if it were played alone.
  double untrainedAverage = 0;
  bool interrupted = false;
  /// False if stronger weights were there already.
  bool inUse = true;
};

/// Trains the estimate further, from its present weights. The seed is fixed, so the result can be repeated.
TrainingNote tune(Estimate& estimate, std::uint64_t games, const Context& context);

/// Caches the weights as it goes, unless the cache holds stronger ones. A stopped context ends the
/// training early, and is no error.
Trained train(Store& store, const Rules& rules, const TrainingPlan& plan, const Context& context);

}  // namespace yatz
