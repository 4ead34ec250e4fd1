// The readers behind `readRecord`. Each takes decoded text.
#pragma once

#include "engine/record/record.hpp"

namespace yatz {

Record readTextRecord(std::string_view text, const RulesChoice& choice);
/// Whether some line is plainly a header or a turn.
bool looksLikeTextRecord(std::string_view text);
/// What follows the name on a line of text.
RecordedTurn readTurnText(const Ruleset& rules, std::string_view text);

Record readCsvRecord(std::string_view text, const RulesChoice& choice);
bool looksLikeCsvRecord(std::string_view text);

Record readJsonRecord(std::string_view text, const RulesChoice& choice);
bool looksLikeJson(std::string_view text);

/// A turn as CSV and JSON give it. Empty text is a field that was left out.
struct TurnFields {
  std::vector<std::string> rolls;
  std::vector<std::string> keeps;
  std::string announce;
  std::string finalDice;
  std::string box;
  std::string points;
  std::string bonus;
};

RecordedTurn readTurnFields(const Ruleset& rules, const TurnFields& fields);

/// Takes the `...` that marks final dice off the front of the text, and says whether it was there.
bool takeEllipsis(std::string_view& text);

}  // namespace yatz
