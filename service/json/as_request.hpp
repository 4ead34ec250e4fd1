// Rules, moves and positions, written as a request takes them.
#pragma once

#include <optional>

#include "engine/text/json.hpp"
#include "yatz/turn.hpp"

namespace yatz {

/// What `readRules` takes: a built-in game's name, or a ruleset in full.
Json rulesField(const Ruleset& rules);
/// A move's `keep` or `box`, and the `points` of a score, so that no client parses its name.
Json moveFields(const Ruleset& rules, const Move& move, int points);
/// The request that asks a question for the best average again.
Json requestJson(const Sheet& sheet, const std::optional<Roll>& roll);

}  // namespace yatz
