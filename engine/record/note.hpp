// One line of notes, taken apart: `Turn 3: Ana - 25514 (keep 55) → 45545 full house 25 pts`.
#pragma once

#include <functional>

#include "engine/record/lines.hpp"

namespace yatz {

struct NoteLine {
  const RecordLine* source = nullptr;
  /// It names a round or a turn, so it does not go on from the line before.
  bool startsTurn = false;
  /// `Game 2`, if that is all that it says.
  bool startsGame = false;
  /// A bare number before it, as written: a turn's, a roll's or a player's.
  std::string label = {};
  /// Of `Roll 2:`; or 0.
  int roll = 0;
  PlayerName name = {};
  /// Whether only a space parts the name from the rest, so that it may be a misspelt word.
  bool isNameLoose = false;
  /// Empty in a heading.
  std::string body = {};
};

NoteLine readNote(const Ruleset& rules, const RecordLine& line);

/// A sum in notes: `Total: 236`, `Ana 236, Bob 195`, `Bonus 35`.
struct NotedSum {
  /// Empty if it does not say.
  std::string player;
  std::string label;
  SummaryRow row = SummaryRow::total;
  int points = 0;
};

/// None if the line is something else. `isPlayer` tells the names that have played so far.
std::vector<NotedSum> sumsNoted(const Ruleset& rules, std::string_view text,
                                const std::function<bool(std::string_view)>& isPlayer);

/// Whether the text holds a whole roll, or a verb with what it needs.
bool showsPlay(const Ruleset& rules, std::string_view text);

}  // namespace yatz
