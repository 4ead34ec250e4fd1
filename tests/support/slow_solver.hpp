// A plain solver, written from docs/maintainers/rulesets.md alone. It reads the ruleset's JSON itself,
// remembers whole sheets in place of states, and shares no code with the engine.
#pragma once

#include <map>
#include <nlohmann/json.hpp>
#include <string>

namespace yatz::test {

struct SlowAnswer {
  int score = 0;
  /// The expected final score after each legal move, by its name.
  std::map<std::string, double> moves;
};

/// Answers a request that has `rules` in full, `sheet`, `dice` as text and `rolls_left`.
SlowAnswer solveSlowly(const nlohmann::ordered_json& request);

}  // namespace yatz::test
