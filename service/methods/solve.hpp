// Solves or trains a game afresh.
#pragma once

#include <functional>

#include "engine/text/json.hpp"
#include "service/methods/call.hpp"
#include "solver/duel/whole_duel.hpp"
#include "solver/results/training_plan.hpp"

namespace yatz {

/// Takes the new file's bytes, and returns its name. Without one, the file goes to the cache.
using Output = std::function<std::string(std::string_view)>;

struct Solved {
  /// What `solve --json` prints.
  Json json;
  /// Training that is stopped early still gives its weights.
  bool interrupted = false;
};

/// Whether the game is small enough to be solved whole unasked. Larger ones are trained.
bool isSolvable(const Call& call, const Rules& rules);

Solved solveValues(const Call& call, const Rules& rules, const Output& output = nullptr);
Solved solveTargets(const Call& call, const Rules& rules, const Output& output = nullptr);
Solved trainWeights(const Call& call, const Rules& rules, const TrainingPlan& plan,
                    const Output& output = nullptr);

/// What `solve --duel --forecast --json` prints.
Json duelForecast(const Call& call, const Team& team);

/// What `solve --duel --json` prints. Without a path, the table goes to the cache. `announce` gets the
/// forecast once the game is known to fit.
Json solveDuel(const Call& call, const std::optional<std::string>& path, Team& team,
               const std::function<void(const Json&)>& announce);

}  // namespace yatz
