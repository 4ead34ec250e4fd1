// Boxes and columns as the values of messages, which each language then calls by its own names.
#pragma once

#include "engine/text/message.hpp"
#include "yatz/ruleset.hpp"

namespace yatz {

Value asBox(const Ruleset& rules, BoxId box);
Value asColumn(const Ruleset& rules, ColumnId column);
Value asCell(const Ruleset& rules, Cell cell);

}  // namespace yatz
