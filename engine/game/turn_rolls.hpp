// Works out which roll of its turn each set of recorded dice was, and so how many rerolls were left.
#pragma once

#include "engine/game/record.hpp"

namespace yatz {

/// The turn's roll at index `place`. Its `rollsLeft` is negative if the record shows too many rolls.
Roll recordedRoll(const Sheet& sheet, const RecordedTurn& turn, std::size_t place);

/// How many rolls the record shows, or implies.
int rollsShown(const RecordedTurn& turn);

/// The roll on which a turn's last dice were scored.
struct LastRoll {
  Roll roll;
  /// Whether the record settles which roll it was. If not, `roll` is the latest that fits, or else the last.
  bool isKnown = true;
};

/// The turn's last dice must be known. With `finalDice` it also needs a box, since the roll is then inferred
/// from the points and spare rolls that were written.
LastRoll lastRollOf(const Sheet& sheet, const RecordedTurn& turn);

/// If the sheet's stock of spare rolls is not known, raises it to what the turn needs, within the rules.
Sheet withStockFor(Sheet sheet, const RecordedTurn& turn);

}  // namespace yatz
