#pragma once

#include "service/words/document.hpp"
#include "service/words/words.hpp"

namespace yatz {

/// `shown` is how many of each player's costliest decisions to list.
std::string drawDocument(const Words& words, const Document& document,
                         std::size_t shown = Document::Choices::kShown);

/// Sheets of one game, with their totals. `names` heads each, and may be empty.
std::string drawSheets(const Words& words, std::span<const Sheet> sheets,
                       std::span<const std::string> names = {});

/// Wraps text at spaces. `lead` starts the first line, and later lines are indented to match.
std::string folded(std::string_view text, const std::string& lead = "");

}  // namespace yatz
