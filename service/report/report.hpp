// A review as a web page.
#pragma once

#include <span>

#include "service/words/words.hpp"
#include "solver/results/review.hpp"

namespace yatz {

/// One self-contained page: no script, no `style` attribute, nothing to fetch.
std::string reviewHtml(const Words& words, const Review& review);
/// The exact text of the page's only <style> element, for a content security policy to hash.
std::string_view reviewStyle();

/// The same for several games, with each player's habits. `files` names each review.
std::string reviewsHtml(const Words& words, std::span<const Review> reviews,
                        std::span<const std::string> files);

}  // namespace yatz
