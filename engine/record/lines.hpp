// A record's lines as `head: rest`, and the headers among them, which text and CSV files both take.
#pragma once

#include "engine/record/builder.hpp"

namespace yatz {

/// The last two are written as comments, which readers of release 0.1 pass over.
enum class RecordHeader { format, rules, detail, sheet, computer, date, helped };

struct RecordLine {
  int number = 0;
  std::optional<RecordHeader> header;
  /// Whose turn, sheet or strength it is.
  PlayerName name;
  /// After the colon, less any comment.
  std::string rest;
  /// All of it, less any comment.
  std::string text = {};
};

/// The lines of decoded text that are neither blank nor comments.
std::vector<RecordLine> recordLines(std::string_view text);

/// The lines of each game, where files that each begin with their headers were joined. At least one.
std::vector<std::vector<RecordLine>> sectionsOf(std::vector<RecordLine> lines);

/// A line from its `#` on; empty if it has none.
std::string_view commentIn(std::string_view line);

/// The game that the headers and the caller's choice settle on. Checks the `format` header too.
Rules rulesOfLines(const std::vector<RecordLine>& lines, const RulesChoice& choice);

struct GameTitle {
  int line = 0;
  Rules rules;
};

/// The game that the first line mentions, as `Yatzy with Åsa` does; unless the file has headers, or
/// `usual` is a game that the user chose.
std::optional<GameTitle> gameTitleIn(std::string_view text, const Ruleset& usual);

/// A builder that has taken every header.
RecordBuilder builderFor(const std::vector<RecordLine>& lines, const RulesChoice& choice);

/// The text with its header lines blanked, so that the rest keeps its line numbers.
std::string withoutHeaders(std::string_view text, const std::vector<RecordLine>& lines);

/// Whether a player's name would be read as something else if it stood before a colon without quotes.
bool needsQuotes(std::string_view name);

}  // namespace yatz
