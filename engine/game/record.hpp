// A game as it was written down, turn by turn or as whole sheets.
#pragma once

#include <algorithm>
#include <set>

#include "engine/notation/names.hpp"
#include "engine/notation/slip.hpp"
#include "engine/sheets/sheet_text.hpp"
#include "engine/text/message.hpp"

namespace yatz {

/// The number of one of a player's turns, and a roll's number in it, both from 1. Roll 0 is the whole turn.
using TurnAndRoll = std::pair<int, int>;

struct RecordedPlayer {
  /// May be empty in a solo game. Any text: make it `printable` before showing it.
  std::string name;
  /// The sheet before the first recorded turn.
  Sheet start;
  /// The strength of a computer player, as one word; empty for a person.
  std::string computer = {};
  /// The importer took this player's dice as each turn's final dice, since hardly any of their turns shows a
  /// keep or a second roll.
  bool finalAssumed = false;
  /// The moves for which the player had seen advice.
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
  /// The points as written, in the box and for an extra Yahtzee. If absent, they follow from the dice.
  std::optional<int> points = std::nullopt;
  std::optional<int> extraPoints = std::nullopt;
  /// The turn's line in the file, from 1; or 0 if it was not read from one.
  int line = 0;
  /// The spare rolls left after the turn, if they were noted.
  std::optional<int> spare = std::nullopt;
  /// Imported notes say that the hand came on the first roll, so a single roll is not taken for final dice.
  bool isServed = false;

  bool hasEveryRoll() const {
    return !finalDice && !rolls.empty() &&
           std::all_of(rolls.begin(), rolls.end() - 1,
                       [](const RecordedRoll& roll) { return roll.kept.has_value(); });
  }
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
  /// Mistakes in the file that belong to no turn, such as a wrong total.
  std::vector<Slip> slips = {};
  Reading reading = {};
  /// When the game began, as `2026-12-31`; or empty.
  std::string date = {};

  bool isMidTurn() const { return !turns.empty() && !turns.back().box; }
};

/// A scorecard: whole sheets, with no order of play.
struct PaperGame {
  Rules rules;
  std::vector<std::string> names = {};
  /// With the points as written. A sheet that is known only by its total is held as an outline.
  std::vector<Sheet> sheets = {};
  std::vector<Slip> slips = {};
  Reading reading = {};
  std::string date = {};
};

/// Which game a file is read as.
struct RulesChoice {
  /// Used if the file doesn't show which game it is.
  Rules rules;
  /// Use `rules` even if the file names another game, as when the user gave --rules.
  bool overrides = false;
};

/// A key for comparing players' names, which ignores letter case.
std::string playerKey(std::string_view name);
/// Throws InputError if the name is too long.
void checkName(std::string_view name);

/// Whether the text is a date as a record holds it.
bool isDate(std::string_view text);

/// Throws InputError unless every roll has as many dice as the game.
void checkTurnDice(const Ruleset& rules, const RecordedTurn& turn);

/// The player who won outright on a first roll (see `Ruleset::servedWin`). Only the last turn is looked at:
/// if play went on after such a roll, the players did not count it as a win.
std::optional<std::size_t> servedWinner(const Record& record);

/// Calls `read`. An InputError from it is rethrown with the field "record" and this line number.
template <class Read>
auto atRecordLine(int line, const Read& read) {
  try {
    return read();
  } catch (const InputError& error) {
    // A turn that is being played has no line yet.
    throw line == 0 ? error.at("record") : error.at("record").within(atLine(line));
  }
}

}  // namespace yatz
