// Sheets as text and as JSON. Readers leave `Sheet::check` to the caller, who may add an outline first.
#pragma once

#include "engine/text/json.hpp"
#include "yatz/sheet.hpp"

namespace yatz {

/// What a sheet's text says beyond the sheet.
struct SheetNotes {
  /// What was left out or assumed, to tell the user.
  std::vector<Message> remarks;
  /// Boxes that are named with no points: `fh` in `ones=3, fh`.
  std::vector<Cell> unscored;
};

/// `ones=3, sixes=24`, `down: 3 6 9; free.sixes=24`, or a JSON object of boxes.
Sheet readTypedSheet(const Rules& rules, std::string_view text, SheetNotes& notes);
/// Either `readTypedSheet` or the importer's reader, which also accepts a scorecard.
using SheetReader = decltype(&readTypedSheet);

/// Reads a sheet with `read`, and refuses a box that is named without its points.
Sheet readSheetText(const Rules& rules, std::string_view text, SheetReader read = readTypedSheet);

/// An object of boxes and points, or a string of such text. With `notes`, boxes may lack their points.
Sheet readSheetJson(const Rules& rules, const Json& json, SheetReader read = readTypedSheet,
                    SheetNotes* notes = nullptr);

bool looksLikeJson(std::string_view text);

/// The outline that also counts the `unscored` boxes as filled. Throws InputError if it lists one as open.
SheetOutline withUnscored(SheetOutline outline, const Sheet& sheet, const std::vector<Cell>& unscored);

/// The box that a column fills at position `place` in its order, from 0. Throws InputError if it has too few.
BoxId nthToFill(const Ruleset& rules, ColumnId column, std::size_t place);

/// Box names between commas or spaces, or `upper`, `lower` or `all`. On a sheet with several columns a box's
/// name must include its column, and a column's name alone means all its boxes.
std::vector<Cell> readCells(const Ruleset& rules, std::string_view text);

/// The boxes whose points are known, in the forms that the readers take.
Json sheetJson(const Sheet& sheet);
std::string sheetText(const Sheet& sheet);

}  // namespace yatz
