// A card in words. They must say all that the card does.
#pragma once

#include "service/words/document.hpp"
#include "service/words/words.hpp"
#include "solver/results/card.hpp"

namespace yatz {

std::string ruleText(const Words& words, const Ruleset& rules, const KeepRule& rule);
std::string defaultText(const Words& words, const Ruleset& rules, const Shape& shape);
/// How to read the rules, and how to choose a box.
std::vector<std::string> cardNotes(const Words& words, const Ruleset& rules, const Card& card);

Document guideDocument(const Words& words, const Ruleset& rules, const Guide& guide);

/// The places of the cells that are cheapest to cross out, in order.
std::vector<std::size_t> sacrificeOrder(const Pars& pars);
Document parsDocument(const Words& words, const Ruleset& rules, const Pars& pars);

}  // namespace yatz
