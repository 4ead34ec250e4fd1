// A game as it was written down. docs/reviewing.md describes the formats.
#pragma once

#include <set>

#include "engine/notation/names.hpp"
#include "engine/notation/slip.hpp"
#include "engine/sheets/sheet_text.hpp"

namespace yatz {

/// One of a player's own turns, and a roll of it, both from 1. Roll 0 is the whole turn.
using TurnAndRoll = std::pair<int, int>;

struct RecordedPlayer {
  /// May be empty in a solo game. Any text: make it `printable` before showing it.
  std::string name;
  /// The sheet before the first recorded turn.
  Sheet start;
  /// The strength of a computer player, as one word; empty for a person.
  std::string computer = {};
  /// Hardly a turn of theirs has a keep or a second roll, so their dice were taken as final dice.
  bool finalAssumed = false;
  /// The moves for which they had seen advice.
  std::set<TurnAndRoll> helped = {};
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
  /// The total so far, if that was noted with the turn.
  std::optional<int> total = std::nullopt;
  /// The stock of rolls that it leaves, if that was noted.
  std::optional<int> spare = std::nullopt;

  /// The dice as the turn ended, or as they now lie. Nothing if they are not known.
  std::optional<Dice> lastDice() const {
    if (finalDice || rolls.empty() || rolls.back().kept) return finalDice;
    return rolls.back().dice;
  }
};

/// A total or a bonus that is noted among the turns.
struct RecordedSum {
  std::size_t player = 0;
  int line = 0;
  std::string label;
  SummaryRow row = SummaryRow::total;
  int points = 0;
  /// How many of the record's turns stand before it.
  std::size_t turns = 0;
};

struct Record {
  Rules rules;
  /// In the order of play; never empty.
  std::vector<RecordedPlayer> players;
  std::vector<RecordedTurn> turns = {};
  std::vector<RecordedSum> sums = {};
  /// The lines that could not be read as they stand.
  std::vector<Slip> slips = {};
  Reading reading = {};
  /// When the game began, as `2026-12-31`; or empty.
  std::string date = {};

  bool isMidTurn() const { return !turns.empty() && !turns.back().box; }
};

/// Whether the text is a date as a record holds it.
bool isDate(std::string_view text);

/// Which game a file is read as.
struct RulesChoice {
  /// For a file that names none.
  Rules rules;
  /// Also for a file that names another, as when the user gave --rules.
  bool overrides = false;
};

/// Reads the bytes of one game to go on from: text, CSV or JSON. Throws InputError, laid at "record", with
/// every line that can't be read. Whether the turns can follow one another is for `replay` to say.
Record readRecord(std::string_view bytes, const RulesChoice& choice);

/// The game that a file is read as, even if its turns have faults. Throws InputError.
Rules rulesOfRecord(std::string_view bytes, const RulesChoice& choice);

/// Says so, if the file names another game than the one that overrides it.
std::optional<Message> overriddenRules(std::string_view bytes, const RulesChoice& choice);

/// Whether a file holds a record, rather than a sheet or a paper scorecard.
bool isRecord(std::string_view bytes, const RulesChoice& choice);

/// Decoded text that is no record, as a sheet. It may have the `rules` and `format` headers of one.
Sheet readSheetFile(std::string_view text, const RulesChoice& choice, SheetNotes& notes);

/// Text that stands alone, and that `readRecord` reads back the same.
std::string writeRecord(const Record& record);

/// One turn as `writeRecord` writes it, less the player's name.
std::string turnText(const Ruleset& rules, const RecordedTurn& turn);

}  // namespace yatz
