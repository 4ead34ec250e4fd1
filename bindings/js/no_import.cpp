// Replaces engine/import/ in the small scorepad module, which reads only saved records and typed sheets.
#include "engine/import/import.hpp"

namespace yatz {

SavedMatch openRecord(std::string_view text, const ImportOptions& options) {
  return parseRecord(text, options.rules);
}

Sheet importSheet(const Rules& rules, std::string_view text, SheetNotes& notes) {
  return readTypedSheet(rules, text, notes);
}

}  // namespace yatz
