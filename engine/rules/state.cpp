#include "engine/rules/state.hpp"

#include "engine/rules/filling.hpp"

namespace yatz {

State startOf(const Ruleset& rules) {
  State state;
  state[0].spare = rules.spareRolls().value_or(SpareRolls()).start;
  settleTallies(rules, state);
  return state;
}

State stateOf(const Sheet& sheet) {
  const Ruleset& rules = *sheet.rules();
  State state{};
  for (const Cell cell : rules.cells()) {
    if (!sheet.isFilled(cell)) continue;
    state[cell.column] =
        writePoints(rules, state[cell.column], cell.box, sheet.points(cell).value_or(0)).next;
  }
  for (std::size_t column = 0; rules.upperBonus() && column < rules.columns().size(); ++column) {
    state[column].upper = std::min(sheet.upperTotal(column), rules.derived().topThreshold);
  }
  recallTallies(sheet, state);
  for (int i = 0; rules.extraYahtzee() && i < sheet.extraYahtzees(); ++i)
    state[0] = afterExtra(rules, state[0]);
  state[0].spare = sheet.spareRolls();
  return state;
}

}  // namespace yatz
