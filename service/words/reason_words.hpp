// A reason as a coach would give it.
#pragma once

#include "engine/text/json.hpp"
#include "service/words/words.hpp"
#include "solver/results/reason.hpp"

namespace yatz {

/// One or two sentences, which name the largest term.
std::string reasonText(const Words& words, const Sheet& sheet, const Reason& reason);

Json reasonJson(const Words& words, const Sheet& sheet, const Reason& reason);

}  // namespace yatz
