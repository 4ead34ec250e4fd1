// The games, and all that a client must know to draw one.
#pragma once

#include "engine/text/json.hpp"
#include "service/methods/call.hpp"

namespace yatz {

/// What `rules --json` prints.
Json gameList();

/// A sheet's `score`, `extra`, and the sums of its `columns`.
Json sheetTotals(const Sheet& sheet);

}  // namespace yatz
