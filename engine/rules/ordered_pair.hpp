// The rule of the ordered pair: the high box must hold more than the low one, or the later of them takes 0.
#pragma once

#include <optional>

#include "engine/rules/derived.hpp"
#include "yatz/sheet.hpp"

namespace yatz {

/// Whether these points in one half of the ordered pair clash with `partner` in the other.
inline bool breaksOrder(const Ruleset& rules, BoxId box, int points, int partner) {
  if (points == 0 || partner == 0 || !rules.derived().pair.has(box)) return false;
  return box == rules.orderedPair()->high ? points <= partner : points >= partner;
}

/// How a column's points break the ordered pair, if they do.
std::optional<Message> pairClash(const Sheet& sheet, ColumnId column);

}  // namespace yatz
