#pragma once

#include "cli/words.hpp"

namespace yatz {

/// What dice a box needs, and what it scores, in words.
std::string boxNeeds(const Words& words, const Box& box);
std::string boxScores(const Words& words, const Box& box);
/// A sentence for each rule that goes beyond the boxes.
std::vector<std::string> furtherRules(const Words& words, const Ruleset& rules);

std::string drawRules(const Words& words, const Ruleset& rules);

/// The ruleset's JSON with a line for each box, as people like to edit it.
std::string editableJson(const Ruleset& rules);

}  // namespace yatz
