// Solves or trains a game afresh.
#pragma once

#include <functional>

#include "engine/text/json.hpp"
#include "service/methods/call.hpp"
#include "solver/duel/whole_duel.hpp"
#include "solver/results/training_plan.hpp"

namespace yatz {

/// Where the new file goes. Without a path, it goes to the cache.
using Output = std::optional<std::string>;

struct Solved {
  /// What `solve --json` prints.
  Json json;
  /// Training that is stopped early still gives its weights.
  bool interrupted = false;
};

/// Whether the game is small enough to be solved whole without --exact. Larger ones are trained.
bool isSolvable(const Call& call, const Rules& rules);

Solved solveValues(const Call& call, const Rules& rules, const Output& output = {});
Solved solveTargets(const Call& call, const Rules& rules, const Output& output = {});
Solved trainWeights(const Call& call, const Rules& rules, const TrainingPlan& plan,
                    const Output& output = {});

/// What `solve --duel --forecast --json` prints.
Json duelForecast(const Call& call, const Team& team);

/// What `solve --duel --json` prints. Without a path, the table goes to the cache. `announce` gets the
/// forecast once the game is known to fit.
Json solveDuel(const Call& call, const Output& path, Team& team,
               const std::function<void(const Json&)>& announce);

}  // namespace yatz
