// Whose turn it is, and who follows.
#pragma once

#include <span>

#include "engine/game/replay.hpp"

namespace yatz {

/// Who is in the middle of a turn, or plays next: whoever has had fewest turns, and among those the first
/// after the last player. `sheets` are as `replay` gives them. Nothing once every sheet is full.
std::optional<std::size_t> nextToPlay(const Record& record, std::span<const Sheet> sheets);

/// Like `nextToPlay`, for when the seating order is certain: the first seat among those with most open boxes.
/// So a player whose box is cleared catches up, and play then goes on where it was.
std::optional<std::size_t> nextBySeat(const Record& record, std::span<const Sheet> sheets);

/// The sheets of the other players, in the order in which they play after this seat.
std::vector<Sheet> opponentsOf(std::span<const Sheet> sheets, std::size_t seat);

}  // namespace yatz
