// Sheets as people wrote them, which may break the rules.
#pragma once

#include "yatz/sheet.hpp"

namespace yatz {

/// Why a box can't hold these points, if it can't.
std::optional<Message> unholdable(const Ruleset& rules, Cell cell, int points);

/// An error if the box holds points though its gate (the box that it comes `after`) is open or holds 0.
std::optional<Message> whyShut(const Sheet& sheet, Cell cell);

/// Why a sheet can't have the extra Yahtzees that it has, if it can't.
std::optional<Message> whyNoExtras(const Sheet& sheet);

/// The nearest legal sheet, for the solver: each box holds the closest points that it can, and where they
/// break the ordered pair, the low box holds 0. So does a box that came before its gate.
Sheet lawfulSheet(const Sheet& written);

/// Whether `lawfulSheet` would leave the sheet unchanged.
bool isLawful(const Sheet& written);

}  // namespace yatz
