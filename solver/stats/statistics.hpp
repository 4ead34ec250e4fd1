#pragma once

#include "solver/results/statistics.hpp"
#include "solver/store/store.hpp"

namespace yatz {

/// Exact for games up to Yatzy's size and for late sheets, and sampled otherwise. The figures for an empty
/// sheet are cached.
Statistics statisticsFrom(Store& store, const Sheet& sheet, const Context& context);

}  // namespace yatz
