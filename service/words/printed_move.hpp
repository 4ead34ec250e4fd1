// Parses a move that is typed exactly as yatz printed it.
#pragma once

#include "yatz/turn.hpp"

namespace yatz {

/// The legal move whose phrase or instruction, in any language, is this text.
std::optional<Move> printedMove(const Sheet& sheet, const Roll& roll, std::string_view text);

}  // namespace yatz
