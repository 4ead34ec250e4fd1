// The readers behind `readRecord`. Each takes decoded text.
#pragma once

#include "engine/record/record.hpp"
#include "engine/sheets/card.hpp"
#include "engine/text/json.hpp"

namespace yatz {

// Each gives at least one game.

std::vector<Record> readTextRecords(std::string_view text, const RulesChoice& choice);
/// Whether some line is plainly a turn, and no row of a scorecard.
bool looksLikeTextRecord(std::string_view text, const RulesChoice& choice);
/// What follows the name on a line of text.
RecordedTurn readTurnText(const Ruleset& rules, std::string_view text);

std::vector<Record> readCsvRecords(std::string_view text, const RulesChoice& choice);
/// What a table with a column of boxes holds. With no dice, and several games or sums, it is whole `sheets`.
enum class TurnTableKind { none, turns, sheets };
TurnTableKind turnTableIn(std::string_view text);

std::vector<Record> readJsonRecords(const Json& json, std::string_view text, const RulesChoice& choice);
bool holdsJsonTurns(const Json& json);

/// A turn as CSV and JSON give it. Empty text is a field that was left out.
struct TurnFields {
  std::vector<std::string> rolls;
  std::vector<std::string> keeps;
  std::string announce;
  std::string finalDice;
  std::string box;
  std::string points;
  std::string extraPoints;
  std::string spare;
};

/// The plain name of the field that a heading or a key means: `box`, `roll2`.
std::optional<std::string> fieldHeaded(std::string_view heading);

RecordedTurn readTurnFields(const Ruleset& rules, const TurnFields& fields);

/// Takes the `...` that marks final dice off the front of the text, and says whether it was there.
bool takeEllipsis(std::string_view& text);

}  // namespace yatz
