// Rules and positions, written as a request takes them.
#pragma once

#include "engine/text/json.hpp"
#include "yatz/turn.hpp"

namespace yatz {

/// What `readRules` takes: a built-in game's name, or a ruleset in full.
Json rulesField(const Ruleset& rules);
/// An `advise` request for this position, which asks for the best average score.
Json requestJson(const Sheet& sheet, const std::optional<Roll>& roll);

}  // namespace yatz
