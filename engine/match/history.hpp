// Undo and redo, one act at a time.
#pragma once

#include <optional>
#include <vector>

#include "engine/game/margin.hpp"

namespace yatz {

Edit editBetween(const Record& from, const Record& to);
/// Throws InputError if the edit was made for another record.
Record edited(Record record, const Edit& edit);

/// An act is a roll, final dice, a keep, an announcement or a score.
int actsIn(const Record& record);

struct TakenAct {
  std::size_t seat = 0;
  /// Nothing if the act was dice.
  std::optional<Move> move = std::nullopt;
};

/// Takes the last act off a record that has a turn.
TakenAct takeBack(Record& record);

}  // namespace yatz
