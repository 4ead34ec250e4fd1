// In place of engine/import/, for the module that has only a scorepad's methods. It reads what yatz wrote.
#include "engine/import/import.hpp"

namespace yatz {

SavedMatch openRecord(std::string_view text, const ImportOptions& options) {
  return parseRecord(text, options.rules);
}

Sheet importSheet(const Rules& rules, std::string_view text, SheetNotes& notes) {
  return readTypedSheet(rules, text, notes);
}

}  // namespace yatz
