// Sheets as text and as JSON. Readers leave `Sheet::check` to the caller, who may add an outline first.
#pragma once

#include "engine/text/json.hpp"
#include "yatz/sheet.hpp"

namespace yatz {

/// Decoded text: `ones=3, sixes=24`, `down: 3 6 9; free.sixes=24`, a JSON object, or CSV. Titles and notes
/// that are left out are added to `skipped`.
Sheet readSheetText(const Rules& rules, std::string_view text, std::vector<Message>* skipped = nullptr);

/// An object of boxes and points, or a string for `readSheetText`.
Sheet readSheetJson(const Rules& rules, const Json& json);

/// Box names between commas. On a sheet with several columns, each has its column.
std::vector<Cell> readCells(const Ruleset& rules, std::string_view text);

/// The boxes whose points are known, in the forms that the readers take.
Json sheetJson(const Sheet& sheet);
std::string sheetText(const Sheet& sheet);

}  // namespace yatz
