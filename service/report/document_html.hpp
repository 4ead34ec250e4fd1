#pragma once

#include "engine/text/json.hpp"
#include "service/words/document.hpp"
#include "service/words/words.hpp"

namespace yatz {

/// One self-contained page: no script, no `style` attribute, nothing to fetch.
std::string documentHtml(const Words& words, const Document& document);

/// JSON with that page as `html`. For `Reader::screen` it adds `title` and `body`, which the app puts in its
/// own page.
Json pageJson(const Words& words, const Document& document);

/// Inline SVG, with its legend. `label` names it for those who can't see it.
std::string chartHtml(const Words& words, const Document::Chart& chart, std::string_view label);

/// A player's decisions: the costliest few, and every turn folded away below them.
std::string choicesHtml(const Words& words, const Document::Choices& choices);

}  // namespace yatz
