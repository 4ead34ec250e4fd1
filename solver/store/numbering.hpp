// How a file's states are numbered. The file's note says whether states of identical columns are merged.
#pragma once

#include "engine/text/json.hpp"
#include "solver/store/block_file.hpp"
#include "solver/sweep/state_space.hpp"

namespace yatz {

inline std::string noteFor(const StateSpace& space, Json note = Json::object()) {
  if (space.hasMergedTwins()) note["merged"] = true;
  return exactJson(note);
}

/// `space`, or its version with identical columns apart if the file was written that way.
inline SharedSpace spaceOf(const BlockFile& file, const SharedSpace& space) {
  const bool isApart = space->hasMergedTwins() && !parseJson(file.note(), "table").contains("merged");
  return isApart ? space->withTwinsApart() : space;
}

}  // namespace yatz
