// Boxes and columns as values for messages, so that each language can show its own names for them.
#pragma once

#include "engine/text/message.hpp"
#include "yatz/ruleset.hpp"

namespace yatz {

Value asBox(const Ruleset& rules, BoxId box);
Value asColumn(const Ruleset& rules, ColumnId column);
Value asCell(const Ruleset& rules, Cell cell);

}  // namespace yatz
