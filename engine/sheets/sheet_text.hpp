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
/// That, or the importer's reader, which takes a scorecard too.
using SheetReader = decltype(&readTypedSheet);

/// The same, where every box must have its points.
Sheet readSheetText(const Rules& rules, std::string_view text, SheetReader read = readTypedSheet);

/// An object of boxes and points, or a string of such text. With `notes`, boxes may lack their points.
Sheet readSheetJson(const Rules& rules, const Json& json, SheetReader read = readTypedSheet,
                    SheetNotes* notes = nullptr);

bool looksLikeJson(std::string_view text);

/// The outline that also counts the `unscored` boxes as filled. Throws InputError if it has one as open.
SheetOutline withUnscored(SheetOutline outline, const Sheet& sheet, const std::vector<Cell>& unscored);

/// The box of a column that is filled at this place, from 0. Throws InputError if it has fewer.
BoxId nthToFill(const Ruleset& rules, ColumnId column, std::size_t place);

/// Box names between commas or spaces, or `upper`, `lower` or `all`. On a sheet with several columns each has
/// its column, and a column alone is all its boxes.
std::vector<Cell> readCells(const Ruleset& rules, std::string_view text);

/// The boxes whose points are known, in the forms that the readers take.
Json sheetJson(const Sheet& sheet);
std::string sheetText(const Sheet& sheet);

}  // namespace yatz
