// From a file's text to its review, and from there to JSON.
#pragma once

#include <span>

#include "engine/import/import.hpp"
#include "engine/text/json.hpp"
#include "service/methods/call.hpp"
#include "service/words/words.hpp"
#include "solver/results/review.hpp"

namespace yatz {

struct ReviewRequest {
  ImportOptions reading;
  /// Refuse a record that has slips.
  bool strict = false;
  ReviewOptions options = {};
  /// Called with each game's rules before any game is reviewed.
  std::function<void(const Rules&)> beforeGame = nullptr;
};

/// Reviews each game of a file in any format. Throws InputError.
std::vector<Review> reviewFile(const Call& call, std::string_view text, const ReviewRequest& request);
/// Throws InputError if the record can't be followed.
Review reviewRecord(const Call& call, const Record& record, const ReviewOptions& options);

std::string reviewJson(const Review& review, const Words& words, const std::string& file = "");

/// For several games, with each player's habits. `files` gives each review's file.
std::string reviewsJson(std::span<const Review> reviews, std::span<const std::string> files,
                        const Words& words);

/// The JSON for a suggestion to read a file another way. `offer` comes from `offerOf`.
Json readingJson(const Words& words, const Message& offer);

/// What several reviews say of each player.
Json playersJson(std::span<const Review> reviews, const Words& words);

}  // namespace yatz
