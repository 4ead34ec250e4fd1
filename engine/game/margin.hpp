// All that a saved match keeps beside its turns.
#pragma once

#include "engine/game/record.hpp"

namespace yatz {

/// The seed from which the match rolls dice: for computer players, and for people who don't roll their own.
struct Rolling {
  std::uint64_t seed = 0;
  /// Whether people roll their own dice and type them in. If so, undo takes back a roll as it does a move.
  bool realDice = false;
};

/// A comment that a person wrote in the record.
struct Note {
  /// How many turns come before it in the record.
  std::size_t turns = 0;
  /// Includes the leading `#`.
  std::string text;
  /// Whether it is at the end of the next turn's line, rather than on a line of its own.
  bool isInline = false;
};

/// Turns one record into another of the same players.
struct Edit {
  /// `turns` replaces the `count` turns that start at index `at`.
  std::size_t at = 0;
  std::size_t count = 0;
  std::vector<RecordedTurn> turns = {};
  /// New starting sheets, each with its player's seat.
  std::vector<std::pair<std::size_t, Sheet>> starts = {};
};

/// A change to what was already played, such as amending or clearing a box. Undo reverts it once all the
/// acts played after it have been taken back.
struct Correction {
  Edit back;
  /// How many acts (see `actsIn`) the record had just after the change.
  int acts = 0;
};

struct Undone {
  Edit forward;
  std::optional<Correction> correction = std::nullopt;
};

/// In both lists the latest comes last. Undoing ordinary play needs no entry in `corrections`: it just
/// removes acts from the record's end.
struct UndoHistory {
  /// How long each list may grow.
  static constexpr std::size_t kDepth = 200;

  std::vector<Correction> corrections;
  std::vector<Undone> undone;
};

struct Margin {
  /// Empty if the record has no seed, as when it was written by hand.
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
