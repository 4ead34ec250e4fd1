// Tables that have a row for each sheet, game or turn.
#pragma once

#include "engine/import/attempt.hpp"

namespace yatz::importer {

struct Table {
  const Row* header = nullptr;
  std::vector<const Row*> rows = {};
  /// By row: what the titles above it say, and then its own cells.
  std::vector<Owner> owners = {};
  std::size_t width = 0;

  template <class Test>
  int count(std::size_t column, const Test& test) const {
    return countOf(rows, [&](const Row* row) { return test(row->cell(column)); });
  }
  /// Whether some cell of the column comes again.
  bool repeats(std::size_t column) const;
  /// Takes a column as if it had that heading. A game or a name may be written only on the first of its rows.
  void takeOwners(std::size_t column, Terms heading);
};

/// Cuts the grid at its headers. What is no row of a table is a title, and may start a game. Without any
/// header there is no table, unless `isRow` is given.
using RowTest = std::function<bool(const Row&)>;
std::vector<Table> tablesOf(Attempt& attempt, const Grid& grid, const RowTest& isHeader,
                            const RowTest& isRow = {});

}  // namespace yatz::importer
