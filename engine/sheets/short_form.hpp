// A sheet as requests give it: `sheet`, with `open`, `upper` and `score` where boxes are not all known.
#pragma once

#include "engine/sheets/sheet_text.hpp"

namespace yatz {

/// All three readers throw InputError.
Sheet readSheet(const Rules& rules, const JsonView& request, SheetReader read = readTypedSheet);
/// The same for an object of only those fields, which no schema has checked yet.
Sheet readOutline(const Rules& rules, const JsonView& outline);
Cell readCell(const Ruleset& rules, const JsonView& field);

/// The fields that `readSheet` takes.
Json shortForm(const Sheet& sheet);

/// A player's first sheet in a record: as `sheetText` gives it, or else its short form.
std::string startText(const Sheet& sheet);
Sheet readStartText(const Rules& rules, std::string_view text);

}  // namespace yatz
