// The larger blocks of a document, as markup.
#pragma once

#include "service/words/document.hpp"
#include "service/words/words.hpp"

namespace yatz {

/// Inline SVG, with its legend. `label` names it for those who can't see it.
std::string chartHtml(const Words& words, const Document::Chart& chart, std::string_view label);

/// A player's decisions: the costliest few, and every turn folded away below them.
std::string choicesHtml(const Words& words, const Document::Choices& choices);

}  // namespace yatz
