#pragma once

#include "service/words/words.hpp"

namespace yatz {

/// The markup of a scoresheet to print.
std::string blankSheetBody(const Words& words, const Ruleset& rules);

}  // namespace yatz
