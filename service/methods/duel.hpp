// Solves a whole game for two, alone or in a team of processes.
#pragma once

#include "engine/text/json.hpp"
#include "service/methods/call.hpp"
#include "solver/duel/whole_duel.hpp"

namespace yatz {

/// What `solve --duel --forecast --json` prints.
Json duelForecast(const Call& call, const Team& team);

/// What `solve --duel --json` prints. Without a path, the table goes to the cache. `announce` gets the
/// forecast once the game is known to fit.
Json solveDuel(const Call& call, const std::optional<std::string>& path, Team& team,
               const std::function<void(const Json&)>& announce);

}  // namespace yatz
