// Chooses where the expected scores for a sheet come from.
#pragma once

#include "solver/store/store.hpp"
#include "solver/table/table.hpp"

namespace yatz {

/// The cache's name for a game's table.
inline const std::string kValuesKind = "values";

/// Whether yatz solves this game whole when it needs to: any one-column game, and small sheets of several.
bool solvesWhole(Shelf& shelf);

/// The game's table if one is held or cached, or else null.
SharedTable storedTable(Store& store, Shelf& shelf, const Context& context);
/// The same, but solved and cached if it is missing.
SharedTable wholeTable(Store& store, Shelf& shelf, const Context& context);

/// Exact values for a state and for all that can follow it, or null if they are out of reach.
std::shared_ptr<const ExactValues> exactValues(Store& store, Shelf& shelf, const State& state,
                                               const Context& context);

/// The same, or else an estimate. Estimates are worth asking for again as the game goes
/// on, since its end comes within reach.
SharedValues averageValues(Store& store, Shelf& shelf, const State& state, const Context& context);

}  // namespace yatz
