#pragma once

#include "engine/text/json.hpp"
#include "service/words/document.hpp"
#include "service/words/words.hpp"

namespace yatz {

/// One self-contained page around a body of markup.
std::string wholePage(const Words& words, std::string_view title, const std::string& body);

/// That page as `html`. For a screen, which has a page of its own, also its `title` and its `body` alone.
Json pageJson(const Words& words, std::string_view title, const std::string& body);

/// The markup of the blocks: a section for each heading.
std::string documentBody(const Words& words, const Document& document);

inline std::string documentHtml(const Words& words, const Document& document) {
  return wholePage(words, document.title, documentBody(words, document));
}

}  // namespace yatz
