#pragma once

#include "service/words/words.hpp"

namespace yatz {

std::string drawRules(const Words& words, const Ruleset& rules);

}  // namespace yatz
