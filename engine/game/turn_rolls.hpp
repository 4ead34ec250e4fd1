// Where the dice of a recorded turn stand among the rolls that its sheet allows.
#pragma once

#include "engine/game/record.hpp"

namespace yatz {

/// One of the turn's recorded rolls, by its place. It may have fewer than no rolls left.
Roll recordedRoll(const Sheet& sheet, const RecordedTurn& turn, std::size_t place);

/// How many rolls the record shows, or implies.
int rollsShown(const RecordedTurn& turn);

/// The roll on which a turn's last dice were scored.
struct LastRoll {
  Roll roll;
  /// If not, it is taken to have no reroll left.
  bool isKnown = true;
};

/// The turn must have its last dice. Final dice need a box too, and are placed by the points and the stock
/// that are written with them.
LastRoll lastRollOf(const Sheet& sheet, const RecordedTurn& turn);

/// The sheet with a stock that allows the turn, where its own is not known and could have been larger.
Sheet withStockFor(Sheet sheet, const RecordedTurn& turn);

}  // namespace yatz
