// Reads the files that people keep: notes, scorecards, histories and other programs' JSON. Each layout tries
// to give every cell or token a role, under each game that the file may be. Where none manages, or two do and
// disagree, the file is refused. docs/maintainers/importing.md says what is read.
#pragma once

#include <variant>

#include "engine/record/format.hpp"

namespace yatz {

/// How to read what a file leaves open, as --read-as says. From `turns` on they are the layouts.
enum class Way { zeros, player, aside, points, counts, par, turns, down, across, rounds, wide, tall, notes };
inline constexpr auto kWayNames = std::to_array<std::string_view>(
    {"zeros", "player", "aside", "points", "counts", "balance", "turn-table", "boxes-down", "boxes-across",
     "rounds", "names-across", "names-down", "notes"});
/// Says how to ask for the file to be read that way.
Message offerOf(Way way);

struct ImportOptions {
  RulesChoice rules;
  std::vector<Way> ways = {};
  /// Its words may show the game too.
  std::string fileName = {};
};

using WrittenGame = std::variant<Record, PaperGame>;

struct Imported {
  /// At least one.
  std::vector<WrittenGame> games;
  /// That of the first game, if it is a record.
  Margin margin = {};
  /// Of all the games, by line.
  std::vector<Slip> slips = {};
  /// Where there are slips under a game that was named: the built-in ones under which there are none.
  std::vector<std::string> fits = {};
};

/// Throws InputError, laid at "record", with every fault.
Imported importFile(std::string_view text, const ImportOptions& options);

/// One game to go on from. What yatz saved is only parsed. A scorecard gives the players' first sheets.
SavedMatch openRecord(std::string_view text, const ImportOptions& options);

/// A SheetReader for a typed sheet, or a scorecard of one sheet.
Sheet importSheet(const Rules& rules, std::string_view text, SheetNotes& notes);
/// The only sheet of a scorecard. Throws InputError if it has more, or a slip: advice would be for another
/// sheet.
Sheet onlySheetOf(const Imported& imported, SheetNotes& notes);

/// The game that a `rules` field names, or null. Throws InputError.
Rules rulesNamedIn(std::string_view text);
/// The built-in games that the text's words point to, the likeliest first. None if they point to `usual`.
std::vector<std::string> gamesMentioned(std::string_view text, const Ruleset* usual);

/// That a file fits these built-in games.
Message fitsMessage(const std::vector<std::string>& names);

}  // namespace yatz
