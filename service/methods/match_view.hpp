#pragma once

#include "engine/match/match.hpp"
#include "engine/text/json.hpp"

namespace yatz {

/// All that a client shows of a match. None of it needs a solve. docs/protocol.md lists the fields.
Json matchView(const Match& match, Language language);

}  // namespace yatz
