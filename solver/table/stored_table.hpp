// A game's table, where the store keeps it.
#pragma once

#include "solver/store/store.hpp"
#include "solver/table/table.hpp"

namespace yatz {

inline const TableKey<Table> kValueTable{{}, "values"};

/// The game's table, solved and cached if it is missing.
inline SharedTable wholeTable(Store& store, Shelf& shelf, const Context& context) {
  return store.solved(shelf, kValueTable, context, [&] {
    return Table::solve(shelf.wholeSpace(), shelf.rules(), context, &store.cache());
  });
}

}  // namespace yatz
