// The actions that move a match on, or correct it.
#pragma once

#include <optional>
#include <string>
#include <variant>

#include "yatz/turn.hpp"

namespace yatz {

namespace action {

/// The next roll: all the dice as they lie, or nothing to have the match's seed roll them.
struct RollDice {
  std::optional<Dice> dice = std::nullopt;
};

/// The dice that end the turn, without the rolls that led to them.
struct FinalDice {
  Dice dice;
};

/// Corrects the dice on the table, without using a roll.
struct MendDice {
  Dice dice;
};

/// A turn given by its result alone. 0 crosses the box out.
struct WritePoints {
  Cell cell;
  int points = 0;
  /// For an extra Yahtzee.
  std::optional<int> extraPoints = std::nullopt;
  /// The stock of rolls that the turn leaves.
  std::optional<int> spare = std::nullopt;
};

/// Changes any player's box, or fills it out of turn. Later turns stand.
struct Amend {
  std::size_t seat = 0;
  Cell cell;
  /// The box that the turn should have gone in.
  std::optional<Cell> to = std::nullopt;
  /// If neither points nor dice are given, the turn keeps its own. New points that its old dice can't score
  /// replace those dice.
  std::optional<int> points = std::nullopt;
  std::optional<Dice> finalDice = std::nullopt;
  /// For an extra Yahtzee, or 0 for none. If nothing is said, the turn keeps its own.
  std::optional<int> extraPoints = std::nullopt;
  /// The stock of rolls that the turn left.
  std::optional<int> spare = std::nullopt;
};

/// Opens a box again, and so owes its player a turn. Later turns stand.
struct Clear {
  std::size_t seat = 0;
  Cell cell;
};

/// Undo does not revert a rename.
struct Rename {
  std::size_t seat = 0;
  std::string name;
};

/// Notes that the current player has seen advice for the dice on the table. Undo does not revert this.
struct SeeAdvice {};

/// Takes back the last thing that a person did, with the automatic rolls and computers' moves since.
struct Undo {};
struct Redo {};

}  // namespace action

using Action =
    std::variant<action::RollDice, action::FinalDice, action::MendDice, Move, action::WritePoints,
                 action::Amend, action::Clear, action::Undo, action::Redo, action::SeeAdvice, action::Rename>;

}  // namespace yatz
