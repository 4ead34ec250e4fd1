// Writes and reads a network's trained weights as a `BlockFile`, the container of all the solver's files.
#pragma once

#include "solver/learn/column_values.hpp"
#include "solver/learn/weights.hpp"

namespace yatz {

struct Estimate;
class Network;

BlockFile writeWeights(const Estimate& estimate, const Ruleset& named, const TrainingNote& note);

/// How a column's boxes were split into sections when these weights were trained. Throws InputError.
Sections sectionsIn(const BlockFile& file);
/// The stored network, for the ruleset that the file itself holds. Throws InputError.
Network networkIn(const BlockFile& file);
/// Throws InputError unless the file holds weights for the estimate's game.
void readWeights(const BlockFile& file, Estimate& estimate);

}  // namespace yatz
