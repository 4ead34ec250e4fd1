#include "yatz/turn.hpp"

#include <algorithm>

#include "engine/rules/moves.hpp"

namespace yatz {
namespace {

Message whyNotKeep(const Roll& roll, Dice kept) {
  if (!roll.dice.contains(kept)) return Message("error.keep_absent", kept.text(), roll.dice.text());
  if (roll.rollsLeft == 0) return Message("error.keep_no_rolls");
  return kept == roll.dice ? Message("error.keep_all") : Message("error.keep_no_box");
}

Message whyNotBox(const Sheet& sheet, const Roll& roll, const Move& move) {
  const Ruleset& rules = *sheet.rules();
  const std::string name = rules.cellName(move.cell);
  const Timing timing = timingOf(rules.columns()[move.cell.column].kind);
  const BoxSet offered = offeredBoxes(rules, stateOf(sheet), move.cell.column);
  if (sheet.isFilled(move.cell)) return Message("error.sheet_twice", name);
  if (roll.announced) return Message("error.move_announced", rules.cellName(*roll.announced));
  if (!offered.has(move.cell.box))
    return Message("error.move_order", name, rules.cellName({move.cell.column, offered.top()}));
  if (move.kind == Move::Kind::announce && timing != Timing::announced)
    return Message("error.not_announceable", name);
  if (move.kind == Move::Kind::score && timing == Timing::announced)
    return Message("error.move_unannounced", name);
  if (timing != Timing::anyRoll && roll.rollsLeft != rules.rolls() - 1)
    return Message("error.move_first_roll", name);
  return Message("error.move_joker", roll.dice.text(), legalMoves(sheet, roll).front().name(rules));
}

}  // namespace

void checkRoll(const Sheet& sheet, const Roll& roll) {
  const Ruleset& rules = *sheet.rules();
  if (roll.dice.size() != rules.dice()) {
    throw InputError("dice", Message("error.dice_count", roll.dice.size(), roll.dice.text(), rules.dice()));
  }
  if (roll.rollsLeft < 0 || roll.rollsLeft >= rules.rolls()) {
    throw InputError("rolls_left", Message("error.whole", roll.rollsLeft, 0, rules.rolls() - 1));
  }
  if (sheet.turnsLeft() == 0) throw InputError("dice", Message("error.sheet_full"));
  if (roll.announced) {
    const std::string name = rules.cellName(*roll.announced);
    if (timingOf(rules.columns()[roll.announced->column].kind) != Timing::announced) {
      throw InputError("announced", Message("error.not_announceable", name));
    }
    if (sheet.isFilled(*roll.announced)) throw InputError("announced", Message("error.sheet_twice", name));
  } else if (roll.rollsLeft < rules.rolls() - 1 && !mayReroll(rules, stateOf(sheet))) {
    throw InputError("rolls_left", Message("error.no_reroll"));
  }
}

std::vector<Move> legalMoves(const Sheet& sheet, const Roll& roll) {
  checkRoll(sheet, roll);
  std::vector<Move> moves;
  listMoves(*sheet.rules(), stateOf(sheet), roll, moves);
  return moves;
}

void checkMove(const Sheet& sheet, const Roll& roll, const Move& move) {
  const std::vector<Move> moves = legalMoves(sheet, roll);
  if (std::find(moves.begin(), moves.end(), move) != moves.end()) return;
  throw InputError(
      "move", move.kind == Move::Kind::keep ? whyNotKeep(roll, move.kept) : whyNotBox(sheet, roll, move));
}

Scored score(Sheet& sheet, Cell cell, Dice dice) {
  const Ruleset& rules = *sheet.rules();
  if (dice.size() != rules.dice())
    throw InputError("dice", Message("error.dice_count", dice.size(), dice.text(), rules.dice()));
  if (sheet.isFilled(cell)) throw InputError("move", Message("error.sheet_twice", rules.cellName(cell)));
  const Outcome outcome = outcomeOf(rules, stateOf(sheet), cell, dice);
  sheet.write(cell, outcome.filling.points);
  if (outcome.extraYahtzeeBonus > 0) sheet.setExtraYahtzees(sheet.extraYahtzees() + 1);
  return {outcome.filling.points, outcome.filling.upperBonus, outcome.extraYahtzeeBonus};
}

std::string Move::name(const Ruleset& rules) const {
  if (kind == Kind::keep) return "keep " + (kept.size() == 0 ? "none" : kept.text());
  return (kind == Kind::score ? "score " : "announce ") + rules.cellName(cell);
}

}  // namespace yatz
