// All that a saved match keeps beside its turns.
#pragma once

#include "engine/game/record.hpp"

namespace yatz {

/// The seed rolls for computer players, and for people who ask it to.
struct Rolling {
  std::uint64_t seed = 0;
  /// Whether people roll their own dice, which undo then takes back too.
  bool realDice = false;
};

/// A comment that a person wrote in the record.
struct Note {
  /// How many turns stand above it.
  std::size_t turns = 0;
  /// From its `#` on.
  std::string text;
  /// Whether it ends the next turn's line.
  bool isInline = false;
};

/// Turns one record into another of the same players.
struct Edit {
  /// `count` turns from `at` give way to `turns`.
  std::size_t at = 0;
  std::size_t count = 0;
  std::vector<RecordedTurn> turns = {};
  /// New first sheets, by seat.
  std::vector<std::pair<std::size_t, Sheet>> starts = {};
};

/// An amendment or a clearing. Undo reverts it once all the steps played after it have been taken back.
struct Correction {
  Edit back;
  /// How many steps the record had just after the change.
  int steps = 0;
};

struct Undone {
  Edit forward;
  std::optional<Correction> correction = std::nullopt;
};

/// In both lists the latest comes last. Ordinary play needs neither: its steps come off the record's end.
struct UndoHistory {
  /// How long each list may grow.
  static constexpr std::size_t kDepth = 200;

  std::vector<Correction> corrections;
  std::vector<Undone> undone;
};

struct Margin {
  /// Nothing for a record that no match saved.
  std::optional<Rolling> rolling = std::nullopt;
  /// Whether the players' order is known for sure, and not just from their first turns.
  bool isSeated = false;
  UndoHistory history = {};
  std::vector<Note> notes = {};
};

struct SavedMatch {
  Record record;
  Margin margin = {};
};

}  // namespace yatz
