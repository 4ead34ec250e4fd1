#pragma once

#include "service/words/words.hpp"

namespace yatz {

/// A scoresheet to print, as one page.
std::string blankSheetHtml(const Words& words, const Ruleset& rules);

}  // namespace yatz
