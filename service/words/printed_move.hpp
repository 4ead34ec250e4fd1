// Takes back a move in the very words that yatz printed.
#pragma once

#include "yatz/turn.hpp"

namespace yatz {

/// The legal move that some language words so, as a phrase or as an instruction.
std::optional<Move> printedMove(const Sheet& sheet, const Roll& roll, std::string_view text);

}  // namespace yatz
