// What dice score, for slow_solver.cpp. Dice are their digits in ascending order, and then any odd one after
// a `+`.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

namespace yatz::test::slow {

using Rule = nlohmann::ordered_json;

/// Every part of the dice, each once: from none of them to all.
std::vector<std::string> partsOf(const std::string& dice);

/// The dice as a box sees them, with the odd one in its place among the others.
std::string numbersOf(std::string dice);
/// Every part of a whole roll that leaves a die to roll.
std::vector<std::string> keepsOf(const std::string& dice);
/// The equally likely results of rolling one missing die. None if no die is missing.
std::vector<std::string> withAnotherDie(const Rule& rules, const std::string& dice);

/// Nothing if the dice don't match. With `asJoker`, they score as if they did.
std::optional<int> boxPoints(const Rule& box, const std::string& dice, int roll, bool asJoker);

}  // namespace yatz::test::slow
