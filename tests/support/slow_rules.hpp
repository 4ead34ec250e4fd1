// What dice score, for slow_solver.cpp. Dice are their digits in ascending order.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

namespace yatz::test::slow {

using Rule = nlohmann::ordered_json;

/// Every part of the dice, each once: from none of them to all.
std::vector<std::string> partsOf(const std::string& dice);

/// Nothing if the dice don't match. With `asJoker`, they score as if they did.
std::optional<int> boxPoints(const Rule& box, const std::string& dice, int roll, bool asJoker);

}  // namespace yatz::test::slow
