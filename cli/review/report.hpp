// From a record's bytes to its review, and from there to JSON, the terminal or a page.
#pragma once

#include <span>

#include "cli/words.hpp"
#include "solver/review/review.hpp"

namespace yatz {

struct ReviewRequest {
  RulesChoice rules;
  /// Refuse a record that has slips.
  bool strict = false;
  ReviewOptions options = {};
};

/// Reviews a record in any format, or a paper scorecard. Throws InputError.
Review reviewFile(Store& store, std::string_view bytes, const ReviewRequest& request, const Context& context);

/// The language is that of the slips' reasons.
std::string reviewJson(const Review& review, Language language);

/// The sheets, the verdict, and each player's `shown` costliest decisions.
std::string drawReview(const Words& words, const Review& review, std::size_t shown = 5);

/// One self-contained page: no script, no `style` attribute, nothing to fetch.
std::string reviewHtml(const Words& words, const Review& review);
/// The exact text of the page's only <style> element, for a content security policy to hash.
std::string_view reviewStyle();

/// The same for several games, with each player's habits. `files` names each review.
std::string reviewsJson(std::span<const Review> reviews, std::span<const std::string> files,
                        Language language);
std::string drawHabits(const Words& words, std::span<const Review> reviews,
                       std::span<const std::string> files);
std::string reviewsHtml(const Words& words, std::span<const Review> reviews,
                        std::span<const std::string> files);

}  // namespace yatz
