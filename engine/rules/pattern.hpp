// Which dice match which box.
#pragma once

#include <optional>

#include "yatz/ruleset.hpp"

namespace yatz {

/// The sum of the dice that the pattern picks out, or nothing if they don't match.
std::optional<int> matchedSum(const Pattern& pattern, Dice dice);

}  // namespace yatz
