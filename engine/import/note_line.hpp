// Parses one line of notes: its headings and dates, and who did what.
#pragma once

#include "engine/import/turn.hpp"

namespace yatz::importer {

/// A clause, and the player's name before it.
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
  /// `game` is a heading such as `Game 2` or `Rematch`. `occasion` is a date, or a title before the players'
  /// names.
  Text game = {}, occasion = {};
  /// `turn` is the number after `Turn`. `label` is a bare number that starts the line, which may count turns,
  /// players or rolls.
  int turn = 0, label = 0;
  bool isOver = false;
  /// A name with an empty clause heads the lines below.
  std::vector<Said> said = {};
  /// A second reading, in which a first word that has a sense is a name instead: `Des: sixes 18`.
  std::vector<Said> ifNamed = {};
};

NoteLine readNoteLine(const Ruleset& rules, int number, Text text);

/// What a line that could not be parsed holds. It decides whether the line may be left out.
struct Stray {
  /// `isPlay`: a whole roll, or a box with its points or a verb. `hasBox`: any box. `isRemark`: a word such
  /// as `winner` or `note`.
  bool isPlay = false, hasBox = false, isRemark = false;
  /// The last number that is no date and no year.
  std::optional<int> number;
  int words = 0;
};
Stray strayIn(const Ruleset& rules, Text text);

}  // namespace yatz::importer
