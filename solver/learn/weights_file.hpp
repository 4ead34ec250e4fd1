// Trained weights in a block file.
#pragma once

#include "solver/learn/column_values.hpp"
#include "solver/learn/weights.hpp"

namespace yatz {

struct Estimate;
class Network;

BlockFile writeWeights(const Estimate& estimate, const Ruleset& named, const TrainingNote& note);

/// Those that the weights were trained on. Throws InputError.
Sections sectionsIn(const BlockFile& file);
/// For the game of the file itself. Throws InputError.
Network networkIn(const BlockFile& file);
/// Throws InputError unless the file holds weights for the estimate's game.
void readWeights(const BlockFile& file, Estimate& estimate);

}  // namespace yatz
