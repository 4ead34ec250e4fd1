// Sheets as people wrote them, which may break the rules.
#pragma once

#include "yatz/sheet.hpp"

namespace yatz {

/// Why a box can't hold these points, if it can't.
std::optional<Message> unholdable(const Ruleset& rules, Cell cell, int points);

/// Why a box can't hold what it does, if it comes `after` one that holds nothing.
std::optional<Message> whyShut(const Sheet& sheet, Cell cell);

/// Why a sheet can't have the extra Yahtzees that it has, if it can't.
std::optional<Message> whyNoExtras(const Sheet& sheet);

/// The nearest sheet that has a future: each box holds the closest points that it can, and where they break
/// the ordered pair, the low box holds 0. So does a box that came before its gate.
Sheet lawfulSheet(const Sheet& written);

/// Whether that is the same sheet.
bool isLawful(const Sheet& written);

}  // namespace yatz
