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

/// Whether the field is about one player, whose name follows the field's, as in `sheet Ana: ones=3`.
constexpr bool isOfPlayer(Field field) {
  return field == Field::sheet || field == Field::computer || field == Field::helped;
}

struct PlayerName {
  std::string text;
  /// A quoted name must match exactly. Otherwise case is ignored, so `ana` is `Ana`.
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
  /// Each with its line number.
  std::vector<std::pair<int, std::string>> comments;

  const FieldLine* find(Field field) const;
  /// 0 if none is given. Throws InputError if this version can't read it.
  int format() const;
  /// The game that the `rules` field names, or null if there is no such field. Throws InputError.
  Rules rules() const;
};

/// Throws InputError for the field "record" at the first line that yatz would not have written. Whether the
/// turns can follow one another is for `replay` to say.
SavedMatch parseRecord(std::string_view text, const RulesChoice& choice, int firstLine = 1);
/// One turn, less the player's name. Throws InputError.
RecordedTurn parseTurn(const Ruleset& rules, std::string_view text);

std::string writeRecord(const Record& record, const Margin& margin = {});
std::string turnText(const Ruleset& rules, const RecordedTurn& turn);

// The importer shares the rest, since people's notes may have the same fields.

/// The position of the first `wanted` that is not inside a quoted name, or npos.
std::size_t findUnquoted(std::string_view text, char wanted);
PlayerName nameFrom(std::string_view text);
/// The field that a line without its comment holds, if any, in a record of this format.
std::optional<FieldLine> fieldIn(int line, std::string_view text, int format);
/// The seat of the player with this name, who is added if new. Throws InputError past the limits.
std::size_t seatOf(Record& record, const PlayerName& name);
/// Applies the headers to a record whose turns have been read. Throws InputError.
SavedMatch withHeaders(Record record, const Headers& headers);

/// A hash of the turns. It reveals edits by hand, after which the undo history no longer fits.
std::uint32_t checksumOf(const Record& record);

/// Seats the players in the order of `names`. If a player is not listed, changes nothing and returns false.
bool seatByName(Record& record, const JsonView& names);
/// The rules that this built-in game's name meant in format 1. Some games have gained a rule since.
Rules asInFormat1(const Rules& rules);
/// Turns the comments in which format 1 kept the date, seed, seats, helped moves and history into fields.
Headers migrated(Headers headers);

}  // namespace yatz
