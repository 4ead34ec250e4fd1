// Seeded rulesets and positions for property tests.
#pragma once

#include "engine/rules/random.hpp"
#include "tests/support/support.hpp"

namespace yatz::test {

/// A small valid ruleset that uses only the basic fields: dice, rolls, boxes, columns, an upper bonus, an
/// ordered pair and extra Yahtzees.
Json randomRuleset(Random& random, bool severalColumns = true);

/// A ruleset at the limits of the format: up to 20 boxes, 6 columns, 5 rolls and 6 dice, with boxes of up to
/// `mostPoints` and multipliers of up to `mostMultiplier`. Only its endgames are small enough to solve.
Json extremeRuleset(Random& random, int mostPoints, int mostMultiplier);

/// A sheet filled by random legal moves until `turnsLeft` boxes are open.
Sheet randomSheet(const Rules& rules, int turnsLeft, Random& random);

/// A built-in game with some fields replaced.
Json editedRules(const std::string& name, const Json& changes = Json::object());

/// A small game with a bonus, in these kinds of column.
Json toyRules(const std::vector<std::string>& kinds);

}  // namespace yatz::test
