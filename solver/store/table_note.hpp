// What a table's note says: whether states of identical columns are merged, and how many players share a
// target.
#pragma once

#include "solver/store/block_file.hpp"
#include "solver/sweep/state_space.hpp"

namespace yatz {

/// Only a table of chances has `sharers`.
std::string noteFor(const StateSpace& space, std::optional<int> sharers = std::nullopt);

int sharersOf(const BlockFile& file);

/// `space`, or its version with identical columns apart if the file was written that way.
SharedSpace spaceOf(const BlockFile& file, const SharedSpace& space);

}  // namespace yatz
