#include "engine/rules/ordered_pair.hpp"
#include "engine/rules/labels.hpp"

namespace yatz {

std::optional<Message> pairClash(const Sheet& sheet, ColumnId column) {
  const Ruleset& rules = *sheet.rules();
  if (!rules.orderedPair()) return std::nullopt;
  const Cell high{column, rules.orderedPair()->high};
  const Cell low{column, rules.orderedPair()->low};
  if (!breaksOrder(rules, high.box, sheet.points(high).value_or(0), sheet.points(low).value_or(0)))
    return std::nullopt;
  return Message(ErrorCode::badSheet, "error.sheet_pair",
                 {{"high", asCell(rules, high)},
                  {"high_points", *sheet.points(high)},
                  {"low", asCell(rules, low)},
                  {"low_points", *sheet.points(low)}});
}

}  // namespace yatz
