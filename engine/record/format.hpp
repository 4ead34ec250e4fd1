// The one format in which yatz saves a game, which docs/maintainers/records.md describes.
// Its parser is strict: whatever else people write is for engine/import/.
#pragma once

#include <array>

#include "engine/game/margin.hpp"

namespace yatz {

inline constexpr int kRecordFormat = 2;

/// What a line may hold besides a turn. Format 1 had the first five.
enum class Field { format, rules, detail, sheet, computer, date, seed, seats, helped, history };
inline constexpr auto kFieldNames = std::to_array<std::string_view>(
    {"format", "rules", "detail", "sheet", "computer", "date", "seed", "seats", "helped", "history"});

/// Follows the seed where people roll their own dice.
inline constexpr std::string_view kRealDice = " real-dice";

/// Whether a player's name follows the field's own.
constexpr bool isOfPlayer(Field field) {
  return field == Field::sheet || field == Field::computer || field == Field::helped;
}

struct PlayerName {
  std::string text;
  /// In quotes, a name is taken to the letter. Otherwise `ana` is `Ana`.
  bool isQuoted = false;
};

struct FieldLine {
  int line = 0;
  Field field = Field::format;
  PlayerName player;
  std::string value;
};

/// All of a record's lines but the turns.
struct Headers {
  std::vector<FieldLine> fields;
  /// Each with its line.
  std::vector<std::pair<int, std::string>> comments;

  const FieldLine* find(Field field) const;
  /// 0 if none is given. Throws InputError if this version can't read it.
  int format() const;
  /// The game that they name, or null. Throws InputError.
  Rules rules() const;
};

/// Throws InputError, laid at "record", at the first line that yatz would not have written. Whether the turns
/// can follow one another is for `replay` to say.
SavedMatch parseRecord(std::string_view text, const RulesChoice& choice, int firstLine = 1);
/// One turn, less the player's name. Throws InputError.
RecordedTurn parseTurn(const Ruleset& rules, std::string_view text);

std::string writeRecord(const Record& record, const Margin& margin = {});
std::string turnText(const Ruleset& rules, const RecordedTurn& turn);

// The importer shares the rest, since people's notes may have the same fields.

/// The first such character outside a name in quotes.
std::size_t findUnquoted(std::string_view text, char wanted);
PlayerName nameFrom(std::string_view text);
/// The field that a line without its comment holds, if any, in a record of this format.
std::optional<FieldLine> fieldIn(int line, std::string_view text, int format);
/// Seats a newcomer. Throws InputError past the limits.
std::size_t seatOf(Record& record, const PlayerName& name);
/// Completes a record that has its turns. Throws InputError.
SavedMatch withHeaders(Record record, const Headers& headers);

/// Shows when the turns have been changed by hand, after which the undo history no longer fits them.
std::uint32_t checksumOf(const Record& record);

/// Puts the players in this order, and returns true, if these are all their names.
bool seatByName(Record& record, const JsonView& names);
/// The game that had this built-in one's name when format 1 was written.
Rules asInFormat1(const Rules& rules);
/// Turns the comments in which format 1 kept the date, seed, seats, helped moves and history into fields.
Headers migrated(Headers headers);

}  // namespace yatz
