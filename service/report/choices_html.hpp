#pragma once

#include "service/words/document.hpp"
#include "service/words/words.hpp"

namespace yatz {

/// A player's decisions: the costliest few, and every turn folded away below them.
std::string choicesHtml(const Words& words, const Document::Choices& choices);

}  // namespace yatz
