// Follows a record turn by turn, and finds where it departs from the rules.
#pragma once

#include "engine/game/turn_rolls.hpp"
#include "engine/rules/lawful.hpp"
#include "engine/rules/state.hpp"

namespace yatz {

struct ReplayedTurn {
  /// What can be trusted of the turn: keeps and rolls that break the rules are left out, and what the rules
  /// imply (the points, an extra Yahtzee, an announcement, a dry box's roll) is filled in.
  RecordedTurn turn;
  /// The player's sheet once the turn is written.
  Sheet after;
  /// Whether the last dice, the box and the points make a legal move.
  bool scoredLegally = false;
  /// Whether the turn breaks no rule.
  bool isSound = true;
  /// The roll that was scored. Set only if the turn has a box and its last dice are known.
  std::optional<LastRoll> last = std::nullopt;
};

struct Replay {
  std::vector<ReplayedTurn> turns;
  /// Each player's sheet after their last finished turn, with the points as written.
  std::vector<Sheet> sheets;
  std::vector<Slip> slips;
};

/// Throws InputError for what can't be followed at all, such as a box used twice.
Replay replay(const Record& record);

/// A lenient `replay`, for reviews. Points that a box can't hold are a slip, and count as written. The turns
/// that can't be followed are added to `faults`.
Replay replayAsWritten(const Record& record, std::vector<Slip>& faults);

/// The message for dice that score `due` in a box where `given` was written.
Message wrongPoints(const Ruleset& rules, Cell box, Dice dice, int due, int given);

/// Follows one turn on a sheet. A slip is an error here: the first throws InputError for the field "move".
ReplayedTurn followSoundly(const Sheet& sheet, const RecordedTurn& turn);

}  // namespace yatz
