// The steps of undo and redo.
#pragma once

#include <optional>
#include <vector>

#include "engine/game/margin.hpp"

namespace yatz {

Edit editBetween(const Record& from, const Record& to);
/// Throws InputError if the edit was made for another record.
Record edited(Record record, const Edit& edit);

/// A step is a roll, final dice, a keep, an announcement or a score.
int stepsIn(const Record& record);

struct TakenStep {
  std::size_t seat = 0;
  /// Nothing if the step was dice.
  std::optional<Move> move = std::nullopt;
};

/// Takes the last step off a record that has a turn.
TakenStep stepBack(Record& record);

}  // namespace yatz
