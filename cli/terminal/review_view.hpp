// Reviews on the terminal.
#pragma once

#include <span>

#include "service/words/review_words.hpp"

namespace yatz {

/// The sheets, the verdict, and each player's `shown` costliest decisions.
std::string drawReview(const Words& words, const Review& review, std::size_t shown = 5);

/// Many scorecards, a line for each sheet. `names` names each review.
std::string drawHistory(const Words& words, std::span<const Review> reviews,
                        std::span<const std::string> names);

}  // namespace yatz
