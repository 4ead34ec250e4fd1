// All that is said of reviewed games, for the terminal, the report and the page alike.
#pragma once

#include "service/words/document.hpp"
#include "service/words/words.hpp"
#include "solver/results/review.hpp"

namespace yatz {

Document reviewDocument(const Words& words, const Review& review);

/// Each game in full, then each player's habits. `names` names each review.
Document reviewsDocument(const Words& words, std::span<const Review> reviews,
                         std::span<const std::string> names);

/// The same, unless they are so many scorecards that each gets only a line.
Document briefDocument(const Words& words, std::span<const Review> reviews,
                       std::span<const std::string> names);

}  // namespace yatz
