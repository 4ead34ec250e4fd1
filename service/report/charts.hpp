#pragma once

#include "service/words/document.hpp"
#include "service/words/words.hpp"

namespace yatz {

/// Inline SVG, with its legend. `label` names it for those who can't see it.
std::string chartHtml(const Words& words, const Document::Chart& chart, std::string_view label);

}  // namespace yatz
