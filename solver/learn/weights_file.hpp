// Trained weights in a block file.
#pragma once

#include "solver/learn/weights.hpp"

namespace yatz {

struct Estimate;

BlockFile writeWeights(const Estimate& estimate, const Ruleset& named, const TrainingNote& note);

/// Throws InputError unless the file holds weights for the estimate's game.
void readWeights(const BlockFile& file, Estimate& estimate);

}  // namespace yatz
