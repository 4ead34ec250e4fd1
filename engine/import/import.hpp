// Reads the files that people keep: notes, scorecards, histories and other programs' JSON. Each layout tries
// to give every cell or token a role, under each game that the file may be. Where none manages, or two do and
// disagree, the file is refused. docs/maintainers/importing.md says what is read.
#pragma once

#include <variant>

#include "engine/record/format.hpp"

namespace yatz {

/// The answers that --read-as gives where a file can be read in two ways. `turns` and all after it are
/// layouts.
enum class Way { zeros, player, aside, points, counts, par, turns, down, across, rounds, wide, tall, notes };
inline constexpr auto kWayNames = std::to_array<std::string_view>(
    {"zeros", "player", "aside", "points", "counts", "balance", "turn-table", "boxes-down", "boxes-across",
     "rounds", "names-across", "names-down", "notes"});
/// The hint that tells a user to give this way to --read-as.
Message offerOf(Way way);

struct ImportOptions {
  RulesChoice rules;
  std::vector<Way> ways = {};
  /// A word in the file's name, such as `kniffel`, helps to choose the game.
  std::string fileName = {};
};

using WrittenGame = std::variant<Record, PaperGame>;

struct Imported {
  /// At least one.
  std::vector<WrittenGame> games;
  /// The first game's seed, seats and notes, if that game is a record.
  Margin margin = {};
  /// The slips of all the games, sorted by line.
  std::vector<Slip> slips = {};
  /// If the game was named and the file has slips under it: the built-in games under which it has none.
  std::vector<std::string> fits = {};
};

/// Throws an InputError for the field "record", which lists every fault.
Imported importFile(std::string_view text, const ImportOptions& options);

/// Reads one game, to resume it. A record that yatz saved skips the importer. A scorecard gives the sheets
/// that the players start from.
SavedMatch openRecord(std::string_view text, const ImportOptions& options);

/// A SheetReader for a typed sheet, or a scorecard of one sheet.
Sheet importSheet(const Rules& rules, std::string_view text, SheetNotes& notes);
/// The file's only sheet. Throws InputError if it has several, or a slip: advice would then be for a sheet
/// other than the user's.
Sheet onlySheetOf(const Imported& imported, SheetNotes& notes);

/// The game that a `rules` field names, or null. Throws InputError.
Rules rulesNamedIn(std::string_view text);
/// The built-in games that the text's words point to, the likeliest first. None if they point to `usual`.
std::vector<std::string> gamesMentioned(std::string_view text, const Ruleset* usual);

/// The hint that a file has no slips under these built-in games.
Message fitsMessage(const std::vector<std::string>& names);

}  // namespace yatz
