// A strategy card as its file, which is also what `guide --json` prints, and in words, which must say all
// that the card does.
#pragma once

#include "engine/text/json.hpp"
#include "service/words/document.hpp"
#include "service/words/words.hpp"
#include "solver/results/card.hpp"

namespace yatz {

Json guideJson(const Words& words, const Ruleset& rules, const Guide& guide);

/// These throw InputError. A card serves any one-column game that has its boxes.
Rules gameOfCard(const JsonView& json);
Card readStrategyCard(const Ruleset& rules, const JsonView& json);
/// With the figures that the file states.
Guide readGuide(const Ruleset& rules, const JsonView& json);

std::string ruleText(const Words& words, const Ruleset& rules, const KeepRule& rule);
std::string defaultText(const Words& words, const Ruleset& rules, const Shape& shape);
/// How to read the rules, and how to choose a box.
std::vector<std::string> cardNotes(const Words& words, const Ruleset& rules, const Card& card);

Document guideDocument(const Words& words, const Ruleset& rules, const Guide& guide);

/// The places of the cells that are cheapest to cross out, in order.
std::vector<std::size_t> sacrificeOrder(const Pars& pars);
Document parsDocument(const Words& words, const Ruleset& rules, const Pars& pars);

}  // namespace yatz
