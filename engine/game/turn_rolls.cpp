#include "engine/game/turn_rolls.hpp"

#include "engine/rules/moves.hpp"

namespace yatz {
namespace {

/// Whether a reroll threw every die. If the keep wasn't recorded, assume so where the scored box needs it.
bool threwAll(const Ruleset& rules, const RecordedTurn& turn, const std::optional<Dice>& kept, bool isLast) {
  if (kept) return kept == Dice();
  return isLast && turn.box && !turn.announced && rules.columns()[turn.box->column].allThrown;
}

}  // namespace

Roll recordedRoll(const Sheet& sheet, const RecordedTurn& turn, std::size_t place) {
  Roll roll{turn.rolls[place].dice, rollsInTurn(sheet) - 1 - static_cast<int>(place)};
  if (place == 0) return roll;
  roll.announced = turn.announced;
  roll.allThrown = threwAll(*sheet.rules(), turn, turn.rolls[place - 1].kept,
                            place + 1 == turn.rolls.size() && !turn.finalDice);
  return roll;
}

int rollsShown(const RecordedTurn& turn) {
  const bool rollsOn = turn.finalDice || (!turn.rolls.empty() && turn.rolls.back().kept);
  return static_cast<int>(turn.rolls.size()) + (rollsOn ? 1 : 0);
}

LastRoll lastRollOf(const Sheet& sheet, const RecordedTurn& turn) {
  if (!turn.finalDice) {
    Roll roll = recordedRoll(sheet, turn, turn.rolls.size() - 1);
    roll.announced = turn.announced;
    return {roll};
  }
  const Ruleset& rules = *sheet.rules();
  const State state = stateOf(sheet);
  const Roll last{*turn.finalDice, 0, turn.announced, threwAll(rules, turn, std::nullopt, true)};
  std::vector<Roll> fitting;
  for (Roll roll = last; roll.rollsLeft <= rollsInTurn(sheet) - rollsShown(turn); ++roll.rollsLeft) {
    const Filling filling = effectOf(rules, state, *turn.box, roll).filling;
    if (turn.points.value_or(filling.points) == filling.points &&
        turn.spare.value_or(filling.next.spare) == filling.next.spare)
      fitting.push_back(roll);
  }
  return {fitting.empty() ? last : fitting.front(), fitting.size() == 1};
}

Sheet withStockFor(Sheet sheet, const RecordedTurn& turn) {
  const Ruleset& rules = *sheet.rules();
  if (!rules.spareRolls() || sheet.knowsSpareRolls()) return sheet;
  const int used = std::max(rollsShown(turn), 1) - rules.rolls();
  const int needed = turn.spare.value_or(0) + (rules.spareRolls()->save ? used : std::max(used, 0));
  sheet.setSpareRolls(std::clamp(needed, sheet.spareRolls(), std::max(sheet.spareRolls(), mostSpare(sheet))),
                      false);
  return sheet;
}

}  // namespace yatz
