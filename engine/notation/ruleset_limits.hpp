// What a ruleset may not combine or exceed, though each of its fields is sound.
#pragma once

#include "engine/text/json.hpp"
#include "yatz/ruleset.hpp"

namespace yatz {

/// Throws InputError, which names the field of `json` that is at fault.
void checkLimits(const Ruleset& rules, const JsonView& json);

}  // namespace yatz
