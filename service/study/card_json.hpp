// A card's file, which is also what `guide --json` prints.
#pragma once

#include "engine/text/json.hpp"
#include "service/words/words.hpp"
#include "solver/results/card.hpp"

namespace yatz {

Json guideJson(const Words& words, const Ruleset& rules, const Guide& guide);

/// These throw InputError. A card serves any one-column game that has its boxes.
Rules gameOfCard(const JsonView& json);
Card readStrategyCard(const Ruleset& rules, const JsonView& json);
/// With the figures that the file states.
Guide readGuide(const Ruleset& rules, const JsonView& json);

}  // namespace yatz
