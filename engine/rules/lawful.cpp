#include "engine/rules/lawful.hpp"

#include <algorithm>

#include "engine/rules/ordered_pair.hpp"
#include "engine/text/spans.hpp"

namespace yatz {
namespace {

/// Positive points are not rounded down to 0, so a mistyped first Yahtzee still allows extra ones.
int closestHoldable(const Ruleset& rules, Cell cell, int points) {
  std::span<const int> allowed = holdablePoints(rules, cell);
  if (points > 0 && allowed.size() > 1 && allowed.front() == 0) allowed = allowed.subspan(1);
  return *std::min_element(allowed.begin(), allowed.end(),
                           [&](int a, int b) { return std::abs(a - points) < std::abs(b - points); });
}

}  // namespace

bool isLawful(const Sheet& written) {
  const Ruleset& rules = *written.rules();
  return allOf(rules.cells(), [&](Cell cell) {
    const std::optional<int> points = written.points(cell);
    return !points || (canHold(rules, cell, *points) && !whyShut(written, cell) &&
                       !(rules.derived().pair.has(cell.box) && pairClash(written, cell.column)));
  });
}

Sheet lawfulSheet(const Sheet& written) {
  if (isLawful(written)) return written;
  const Ruleset& rules = *written.rules();
  const auto pointsIn = [&](Cell cell) {
    return written.points(cell) ? closestHoldable(rules, cell, *written.points(cell)) : 0;
  };
  Sheet sheet = written;
  for (const Cell cell : rules.cells()) {
    if (!written.points(cell)) continue;
    const auto& pair = rules.orderedPair();
    const bool yields = pair && cell.box == pair->low &&
                        breaksOrder(rules, cell.box, pointsIn(cell), pointsIn({cell.column, pair->high}));
    sheet.writeAsGiven(cell, yields ? 0 : pointsIn(cell));
  }
  // Repeat, since a box that is set to 0 may itself be the gate of another.
  for (std::size_t i = 0; i < rules.derived().gates.size(); ++i) {
    for (const Cell cell : rules.cells()) {
      if (whyShut(sheet, cell)) sheet.writeAsGiven(cell, 0);
    }
  }
  return sheet;
}

}  // namespace yatz
