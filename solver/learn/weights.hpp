// Finds the best weights for a sheet too large to solve, and the estimate that they give.
#pragma once

#include "engine/text/embedded.hpp"
#include "solver/store/store.hpp"
#include "solver/turn/values.hpp"

namespace yatz {

/// The files under data/weights/.
Bundle shippedWeights();

/// How a file of weights was made, and the average that it reached.
struct TrainingNote {
  std::uint64_t seed = 0;
  std::uint64_t games = 0;
  double average = 0;
};
TrainingNote trainingNote(const BlockFile& file);

/// The stronger of the cached and the shipped weights, or null.
std::shared_ptr<const BlockFile> bestWeights(Store& store, const Ruleset& rules, const Context& context);

/// With no network to make up for it, splitting the columns costs about 1% of the score. So an untrained
/// sheet is split only in a hurry, or on a small machine.
inline bool solvesWholeColumns(const Context& context) { return !context.hurried && !context.wholeStates; }

struct Estimate;
/// Throws InputError if the file is not for this game.
std::shared_ptr<const Estimate> estimateFrom(Store& store, Shelf& shelf, const BlockFile& file,
                                             const Context& context);
/// With the weights of a near sheet, trained on briefly if they fit badly. Null if there is none.
std::shared_ptr<const Estimate> lentEstimate(Store& store, Shelf& shelf, const Context& context);

/// From the best weights or a near sheet's, or from the columns' own values if there are none.
SharedAverages learnedValues(Store& store, Shelf& shelf, const Context& context);

/// Makes `learnedValues` answer from this file. Throws InputError if it is not for this game.
void useWeights(Store& store, Shelf& shelf, const BlockFile& file, const Context& context);
/// Makes `learnedValues` ignore any weights, to show what they add.
void useColumnValues(Store& store, Shelf& shelf, const Context& context);

}  // namespace yatz
