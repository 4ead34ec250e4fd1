// The ways in which people lay out their games. Each leaves the attempt empty if the page is nothing like it.
#pragma once

#include "engine/import/attempt.hpp"
#include "engine/import/grid.hpp"
#include "engine/import/json_tree.hpp"

namespace yatz::importer {

/// A row for each box, and a column for each player.
void readBoxesDown(Attempt& attempt, const Grid& grid);
/// A column for each box, and a row for each sheet.
void readBoxesAcross(Attempt& attempt, const Grid& grid);
/// A row for each turn or roll, under headings such as `player,roll1,keep1,box,points`.
void readTurnTable(Attempt& attempt, const Grid& grid);
/// A row for each round, and in each player's column a turn in words.
void readRounds(Attempt& attempt, const Grid& grid);
/// Totals alone, with a column for each player; or with the players down a column.
void readNamesAcross(Attempt& attempt, const Grid& grid);
void readNamesDown(Attempt& attempt, const Grid& grid);

void readNotes(Attempt& attempt, std::string_view text, int firstLine);
void readJson(Attempt& attempt, const std::vector<const Node*>& roots);

/// A row or a line that is no part of any table. It is left out if it is a title or a remark, and is a fault if
/// it holds dice or points.
void leaveOut(Attempt& attempt, const Row& row);

}  // namespace yatz::importer
