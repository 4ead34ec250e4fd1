// One box in the ruleset format. What is read must fit the schema.
#pragma once

#include "engine/text/json.hpp"
#include "yatz/ruleset.hpp"

namespace yatz {

std::string readId(const JsonView& field);

/// For a box that takes this many dice. Its `after` names another box, and is left to the caller.
Box readBox(const JsonView& json, const Cup& cup, int dice);
Json boxJson(const Ruleset& rules, const Box& box);

}  // namespace yatz
