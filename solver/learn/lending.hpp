// A house rule near a shipped sheet plays with that sheet's network. The columns' own values are the house
// rule's, and take in most of what it changes; the network adds how columns help each other, which is much
// the same.
#pragma once

#include "solver/store/store.hpp"

namespace yatz {

struct Estimate;

/// The shipped weights of the most like sheet, or nothing if none is near.
std::optional<BlockFile> nearestWeights(const Ruleset& rules);

/// With those weights. Its shortfall is not yet set.
std::shared_ptr<Estimate> borrowedEstimate(Store& store, Shelf& shelf, const BlockFile& weights,
                                           const Context& context);

}  // namespace yatz
