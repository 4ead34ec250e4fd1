#pragma once

#include "engine/match/match.hpp"
#include "engine/text/json.hpp"
#include "service/words/words.hpp"

namespace yatz {

/// All that a client shows of a match. None of it needs a solve.
Json matchView(const Match& match, const Words& words);

}  // namespace yatz
