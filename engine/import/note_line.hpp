// One line of notes: what leads it, and who did what.
#pragma once

#include "engine/import/turn.hpp"

namespace yatz::importer {

struct Said : Clause {
  PlayerName name = {};
  /// A colon or a dash sets the name off, so it is no stray word.
  bool isFirm = false;

  bool isNamed() const { return !name.text.empty(); }
};

struct NoteLine {
  int number = 0;
  Text text;
  /// The first word that has no role, if there is one.
  Text stuckAt = {};
  /// `Game 2` or `Rematch`; and a date, or a title before the players' names.
  Text game = {}, occasion = {};
  /// The number after `Turn`; and one with no word, which may also be a player's or a roll's.
  int turn = 0, label = 0;
  bool isOver = false;
  /// A name with an empty clause heads the lines below.
  std::vector<Said> said = {};
  /// The same line if its first word, which has a meaning, is a name: `Des: sixes 18`.
  std::vector<Said> ifNamed = {};
};

NoteLine readNoteLine(const Ruleset& rules, int number, Text text);

/// What a line that has no role holds.
struct Stray {
  /// A whole roll, or a box with its points or a verb; any box; and a word such as `winner` or `note`.
  bool isPlay = false, hasBox = false, isRemark = false;
  /// The last number that is no date and no year.
  std::optional<int> number;
  int words = 0;
};
Stray strayIn(const Ruleset& rules, Text text);

}  // namespace yatz::importer
