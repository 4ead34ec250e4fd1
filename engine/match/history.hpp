// What undo and redo need beyond the record. Ordinary play needs nothing: its steps come off the record's
// end.
#pragma once

#include <optional>
#include <vector>

#include "engine/record/record.hpp"

namespace yatz {

/// Turns one record into another of the same players.
struct Edit {
  /// `count` turns from `at` give way to `turns`.
  std::size_t at = 0;
  std::size_t count = 0;
  std::vector<RecordedTurn> turns = {};
  /// New first sheets, by seat.
  std::vector<std::pair<std::size_t, Sheet>> starts = {};
};

Edit editBetween(const Record& from, const Record& to);
/// Throws InputError if the edit was made for another record.
Record edited(Record record, const Edit& edit);

/// An amendment or a clearing. Undo reverts it once all the steps played after it have been taken back.
struct Correction {
  Edit back;
  /// `stepsIn` of the record just after the change.
  int steps = 0;
};

struct Undone {
  Edit forward;
  std::optional<Correction> correction = std::nullopt;
};

/// In both lists the latest comes last.
struct UndoHistory {
  /// How long each list may grow.
  static constexpr std::size_t kDepth = 200;

  std::vector<Correction> corrections;
  std::vector<Undone> undone;
};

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
