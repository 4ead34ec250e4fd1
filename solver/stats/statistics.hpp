#pragma once

#include "engine/text/embedded.hpp"
#include "solver/results/statistics.hpp"
#include "solver/results/strategy.hpp"
#include "solver/store/store.hpp"

namespace yatz {

/// Exact for games up to Yatzy's size and for late sheets, and sampled otherwise. The figures for an empty
/// sheet are cached.
Statistics statisticsFrom(Store& store, const Sheet& sheet, const Context& context);
/// As `statisticsFrom`, for any strategy but a user's program. Only best play's figures are cached.
Statistics statisticsOf(Store& store, const Strategy& strategy, const Sheet& sheet, const Context& context);

/// The files of data/statistics/, which scripts/count-scores makes.
Bundle shippedStatistics();
inline constexpr const char* kQuickStatisticsKind = "percentiles";

/// For a review, which must not keep anyone waiting. Exact for the shipped games and for small ones, and
/// otherwise a small sample.
Statistics quickStatistics(Store& store, const Sheet& sheet, const Context& context);
/// About how long `quickStatistics` takes, as a multiple of the time to solve Yahtzee.
inline constexpr double kQuickStatisticsCost = 6;

}  // namespace yatz
