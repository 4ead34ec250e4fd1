// From a record's bytes to its review, and from there to JSON.
#pragma once

#include <span>

#include "engine/record/paper.hpp"
#include "service/methods/call.hpp"
#include "solver/results/review.hpp"

namespace yatz {

struct ReviewRequest {
  RulesChoice rules;
  /// Refuse a record that has slips.
  bool strict = false;
  ReviewOptions options = {};
};

/// Reviews a record in any format, or a paper scorecard. Throws InputError.
Review reviewFile(const Call& call, std::string_view bytes, const ReviewRequest& request);
/// Throws InputError if the record can't be followed.
Review reviewRecord(const Call& call, const Record& record, const ReviewOptions& options);

std::string reviewJson(const Review& review, const Words& words);

/// For several games, with each player's habits. `files` names each review.
std::string reviewsJson(std::span<const Review> reviews, std::span<const std::string> files,
                        const Words& words);

}  // namespace yatz
