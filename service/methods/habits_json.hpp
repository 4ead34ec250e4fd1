#pragma once

#include <span>

#include "engine/text/json.hpp"
#include "service/words/words.hpp"
#include "solver/results/review.hpp"

namespace yatz {

/// What a review and a habit both say of a decision.
Json judgementJson(const Ruleset& rules, const Decision& decision);
/// What several reviews say of each player.
Json playersJson(std::span<const Review> reviews, const Words& words);

}  // namespace yatz
