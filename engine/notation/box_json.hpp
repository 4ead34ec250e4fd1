// One box in the ruleset format. The JSON must already have passed the schema.
#pragma once

#include "engine/text/json.hpp"
#include "yatz/ruleset.hpp"

namespace yatz {

std::string readId(const JsonView& field);

/// `dice` is how many dice a box takes. The field `after` names another box, so the caller must read it.
Box readBox(const JsonView& json, const Cup& cup, int dice);
Json boxJson(const Ruleset& rules, const Box& box);

}  // namespace yatz
