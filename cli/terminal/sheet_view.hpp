#pragma once

#include <span>

#include "service/words/words.hpp"

namespace yatz {

/// Sheets of one game side by side, with their totals. `names` heads each sheet, and may be empty.
std::string drawSheets(const Words& words, std::span<const Sheet> sheets,
                       std::span<const std::string> names = {});

}  // namespace yatz
