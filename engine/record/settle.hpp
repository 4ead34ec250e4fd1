// What a record leaves unsaid, settled once all its turns are known.
#pragma once

#include "engine/record/record.hpp"

namespace yatz {

/// Gives what has no name to the only player. `withStart` are those who have a `sheet` header. Throws
/// InputError if it can't be told whose it is.
void settleUnnamed(Record& record, const std::vector<std::size_t>& withStart);

/// A name that comes once, a letter away from that of someone who then lacks the turn, is a slip for theirs.
void settleMisspeltNames(Record& record);

/// Whether single rolls are first rolls or final dice. `finalOnly` is what a header said.
void settleDetail(Record& record, std::optional<bool> finalOnly);

/// Headers may name players in any order. Their first turns say who sits where.
void seatPlayers(Record& record);

}  // namespace yatz
