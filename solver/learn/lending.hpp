// A house rule near a shipped sheet plays with that sheet's network. The columns' own values are the house
// rule's, and take in most of what it changes; the network adds how columns help each other, which is much
// the same.
#pragma once

#include "solver/store/store.hpp"

namespace yatz {

struct Estimate;

/// The shipped weights of the most similar game, or nothing if none is similar enough.
std::optional<BlockFile> nearestWeights(const Ruleset& rules);

/// An estimate for the shelf's game that uses another game's weights. The caller must still calibrate it.
std::shared_ptr<Estimate> borrowedEstimate(Store& store, Shelf& shelf, const BlockFile& weights,
                                           const Context& context);

}  // namespace yatz
