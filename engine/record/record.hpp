// A game as it was written down. docs/reviewing.md describes the formats.
#pragma once

#include "yatz/turn.hpp"

namespace yatz {

struct RecordedPlayer {
  /// May be empty in a solo game. Any text: make it `printable` before showing it.
  std::string name;
  /// The sheet before the first recorded turn.
  Sheet start;
  /// The strength of a computer player, as one word; empty for a person.
  std::string computer = {};
  /// No turn of theirs has a keep or a second roll, so their dice were taken as final dice.
  bool finalAssumed = false;
};

struct RecordedRoll {
  Dice dice;
  /// What was kept of these dice, if they were rolled again and that was recorded.
  std::optional<Dice> kept = std::nullopt;
};

struct RecordedTurn {
  /// An index into the record's players.
  std::size_t player = 0;
  /// From the turn's first roll on.
  std::vector<RecordedRoll> rolls = {};
  /// The dice that were scored, where the rolls just before them are not known.
  std::optional<Dice> finalDice = std::nullopt;
  std::optional<Cell> announced = std::nullopt;
  /// Only the record's last turn may lack a box: it is unfinished.
  std::optional<Cell> box = std::nullopt;
  /// As written: in the box, and for an extra Yahtzee. Both follow from the dice where they are absent.
  std::optional<int> points = std::nullopt;
  std::optional<int> extraPoints = std::nullopt;
  /// In the file, from 1.
  int line = 0;

  /// The dice as the turn ended, or as they now lie. Nothing if they are not known.
  std::optional<Dice> lastDice() const {
    if (finalDice || rolls.empty() || rolls.back().kept) return finalDice;
    return rolls.back().dice;
  }
};

struct Record {
  Rules rules;
  /// In the order of play; never empty.
  std::vector<RecordedPlayer> players;
  std::vector<RecordedTurn> turns = {};
  /// What the file holds that was not read as part of the game: titles, and columns of notes.
  std::vector<Message> skipped = {};

  bool isMidTurn() const { return !turns.empty() && !turns.back().box; }
};

/// Which game a file is read as.
struct RulesChoice {
  /// For a file that names none.
  Rules rules;
  /// Also for a file that names another, as when the user gave --rules.
  bool overrides = false;
};

/// Reads a file's bytes: text, CSV or JSON. Throws InputError, laid at "record". Whether the turns can
/// follow one another is for `replay` to say.
Record readRecord(std::string_view bytes, const RulesChoice& choice);

/// The game that a file is read as, even if its turns have faults. Throws InputError.
Rules rulesOfRecord(std::string_view bytes, const RulesChoice& choice);

/// Whether a file holds a record, rather than a sheet or a paper scorecard.
bool isRecord(std::string_view bytes);

/// Decoded text that is no record, as a sheet. It may have the `rules` and `format` headers of one.
Sheet readSheetFile(std::string_view text, const RulesChoice& choice, std::vector<Message>& skipped);

/// Text that stands alone, and that `readRecord` reads back the same. Every box of the players' first
/// sheets must have known points.
std::string writeRecord(const Record& record);

/// One turn as `writeRecord` writes it, less the player's name.
std::string turnText(const Ruleset& rules, const RecordedTurn& turn);

}  // namespace yatz
