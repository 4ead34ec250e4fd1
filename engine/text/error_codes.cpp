#include "engine/text/error_codes.hpp"

#include <array>

#include "engine/text/text.hpp"

namespace yatz {

std::span<const CodedMessages> errorCodes() {
  static constexpr auto kCodes = std::to_array<CodedMessages>({
      {ErrorCode::failed, "failed", ""},
      {ErrorCode::invalidInput, "invalid-input", ""},
      {ErrorCode::interrupted, "interrupted", "error.interrupted server.stopped"},
      {ErrorCode::outOfMemory, "out-of-memory", "error.memory error.out_of_memory"},
      {ErrorCode::tooLarge, "too-large",
       "error.too_large error.too_long error.json_depth error.json_keys error.csv_cells error.too_many_ "
       "error.opponents_many "
       "error.too_wide error.duel_too_large record.too_many_ server.headers"},
      {ErrorCode::newerFormat, "newer-format", "error.format error.table_format"},
      {ErrorCode::badJson, "bad-json", "error.json_syntax error.json_syntax_end"},
      {ErrorCode::unknownMethod, "unknown-method", "error.method_unknown"},
      {ErrorCode::unknownField, "unknown-field", "error.json_unknown"},
      {ErrorCode::missingField, "missing-field",
       "error.json_missing error.needs_dice error.open_needs_box error.upper_needed error.score_needed"},
      {ErrorCode::repeatedField, "repeated-field", "error.json_twice"},
      {ErrorCode::badValue, "bad-value", "error.whole error.number error.unknown_value error.json_"},
      {ErrorCode::unknownRules, "unknown-rules", "error.rules_unknown"},
      {ErrorCode::badRules, "bad-rules", "error.rules_ error.set_"},
      {ErrorCode::badDice, "bad-dice", "error.dice_"},
      {ErrorCode::unknownBox, "unknown-box", "error.box_unknown error.box_absent"},
      {ErrorCode::unknownColumn, "unknown-column", "error.column_unknown"},
      {ErrorCode::ambiguousName, "ambiguous-name", "error.ambiguous"},
      {ErrorCode::needsColumn, "needs-column", "error.needs_column"},
      {ErrorCode::boxFilled, "box-filled", "error.sheet_twice"},
      {ErrorCode::impossiblePoints, "impossible-points", "error.sheet_points error.points"},
      {ErrorCode::gameOver, "game-over", "error.sheet_full"},
      {ErrorCode::notAnEntry, "not-an-entry", "error.sheet_entry error.sheet_line"},
      {ErrorCode::badSheet, "bad-sheet", "error.sheet_ error.upper_ error.score_ error.open_"},
      {ErrorCode::illegalMove, "illegal-move",
       "record.wrong_points record.wrong_bonus record.bonus_points record.kept_missing record.extra_roll "
       "match.kept_missing match.keep_first match.no_dice error.move_ error.keep_ error.no_reroll "
       "error.not_announceable"},
      {ErrorCode::nothingToUndo, "nothing-to-undo", "match.nothing_to_"},
      {ErrorCode::badRecord, "bad-record", "record."},
      {ErrorCode::cannotRead, "cannot-read", "error.read"},
      {ErrorCode::cannotWrite, "cannot-write", "error.write error.remove"},
      {ErrorCode::badTable, "bad-table", "error.table_ error.not_a_file"},
      {ErrorCode::forbidden, "forbidden", "server.host server.origin"},
      {ErrorCode::notFound, "not-found", "server.not_found"},
      {ErrorCode::busy, "busy", "server.busy"},
  });
  return kCodes;
}

std::string_view codeName(ErrorCode code) { return errorCodes()[static_cast<std::size_t>(code)].name; }

ErrorCode Error::code() const {
  for (const Message& part : parts_) {
    for (const CodedMessages& coded : errorCodes()) {
      for (const std::string_view key : words(coded.keys)) {
        const bool isPrefix = key.ends_with('_') || key.ends_with('.');
        if (isPrefix ? part.key.starts_with(key) : part.key == key) return coded.code;
      }
    }
  }
  return dynamic_cast<const InputError*>(this) != nullptr ? ErrorCode::invalidInput : ErrorCode::failed;
}

}  // namespace yatz
