#pragma once

#include "engine/text/json.hpp"
#include "service/words/document.hpp"
#include "service/words/words.hpp"

namespace yatz {

/// One self-contained page: no script, no `style` attribute, nothing to fetch.
std::string documentHtml(const Words& words, const Document& document);

/// That page as `html`. For a screen, which has a page of its own, also its `title` and its `body` alone.
Json pageJson(const Words& words, const Document& document);

}  // namespace yatz
