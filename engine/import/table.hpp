// Tables that have a row for each sheet, game or turn.
#pragma once

#include "engine/import/attempt.hpp"

namespace yatz::importer {

using RowTest = const std::function<bool(const Row&)>&;

struct Table {
  const Row* header = nullptr;
  std::vector<const Row*> rows = {};
  /// By row: what the titles above it say, and then its own cells.
  std::vector<Owner> owners = {};
  std::size_t width = 0;

  Text heading(std::size_t column) const { return header->cell(column); }
  int count(std::size_t column, const auto& test) const {
    return countOf(rows, [&](const Row* row) { return test(row->cell(column)); });
  }
  /// Whether some cell of the column comes again.
  bool repeats(std::size_t column) const;
  /// Takes a column as if it had that heading. A game or a name may be written only on the first of its rows.
  void takeOwners(std::size_t column, Terms heading);
};

/// Cuts the grid at its headers. What is no row of a table is a title, and may start a game. Without any
/// header there is no table, unless `isRow` is given.

std::vector<Table> tablesOf(Attempt& attempt, const Grid& grid, RowTest isHeader, RowTest isRow = {});

}  // namespace yatz::importer
