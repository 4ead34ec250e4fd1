// The blocks of a document that show a game: its scorecard, and a player's decisions.
#pragma once

#include "service/words/document.hpp"
#include "service/words/words.hpp"

namespace yatz {

/// As many tables as it takes for each to fit a phone. `label` names them for those who can't see them.
std::string scorecardHtml(const Document::Scorecard& card, const std::string& label);

/// The costliest few, and every turn folded away below them.
std::string choicesHtml(const Words& words, const Document::Choices& choices);

}  // namespace yatz
