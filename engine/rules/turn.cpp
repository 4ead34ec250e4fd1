#include "yatz/turn.hpp"

#include <algorithm>

#include "engine/rules/moves.hpp"

namespace yatz {
namespace {

Message whyNotKeep(const Sheet& sheet, const Roll& roll, Dice kept) {
  if (!roll.dice.contains(kept)) return Message("error.keep_absent", kept.text(), roll.dice.text());
  if (roll.rollsLeft == 0) return Message("error.keep_no_rolls");
  if (kept == roll.dice) return Message("error.keep_all");
  return Message(mayReroll(*sheet.rules(), stateOf(sheet)) ? "error.keep_none_only" : "error.keep_no_box");
}

Message whyNotBox(const Sheet& sheet, const Roll& roll, const Move& move) {
  const Ruleset& rules = *sheet.rules();
  const std::string name = rules.cellName(move.cell);
  const Column& column = rules.columns()[move.cell.column];
  const Takes demand = demandOf(rules, stateOf(sheet), roll);
  const BoxSet offered = offeredBoxes(rules, stateOf(sheet), move.cell.column);
  if (sheet.isFilled(move.cell)) return Message("error.sheet_twice", name);
  if (roll.announced) return Message("error.move_announced", rules.cellName(*roll.announced));
  if (!offered.has(move.cell.box))
    return Message("error.move_order", name, rules.cellName({move.cell.column, offered.top()}));
  if (move.kind == Move::Kind::announce && !isAnnounced(column))
    return Message("error.not_announceable", name);
  const Takes takes = move.kind == Move::Kind::announce ? Takes::firstRoll : takenBy(column);
  if (takes == Takes::none) return Message("error.move_unannounced", name);
  if (takes < demand)
    return Message(takes == Takes::firstRoll ? "error.move_first_roll" : "error.move_all_thrown", name);
  return Message("error.move_joker", roll.dice.text(), legalMoves(sheet, roll).front().name(rules));
}

void checkDiceAndRolls(const Sheet& sheet, const Roll& roll) {
  const int dice = sheet.rules()->dice();
  if (roll.dice.size() != dice)
    throw InputError("dice", Message("error.dice_count", roll.dice.size(), roll.dice.text(), dice));
  const int rerolls = rollsInTurn(sheet) - 1;
  if (roll.rollsLeft < 0 || roll.rollsLeft > rerolls)
    throw InputError("rolls_left", Message("error.whole", roll.rollsLeft, 0, rerolls));
}

}  // namespace

int rollsInTurn(const Sheet& sheet) {
  return TurnRules(*sheet.rules(), sheet.turnsLeft() == 1, sheet.spareRolls()).rolls();
}

void checkRoll(const Sheet& sheet, const Roll& roll) {
  const Ruleset& rules = *sheet.rules();
  checkDiceAndRolls(sheet, roll);
  if (sheet.turnsLeft() == 0) throw InputError("dice", Message("error.sheet_full"));
  if (roll.announced) {
    const std::string name = rules.cellName(*roll.announced);
    if (!isAnnounced(rules.columns()[roll.announced->column])) {
      throw InputError("announced", Message("error.not_announceable", name));
    }
    if (sheet.isFilled(*roll.announced)) throw InputError("announced", Message("error.sheet_twice", name));
  } else if (roll.rollsLeft < rollsInTurn(sheet) - 1 && !mayReroll(rules, stateOf(sheet))) {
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
  throw InputError("move", move.kind == Move::Kind::keep ? whyNotKeep(sheet, roll, move.kept)
                                                         : whyNotBox(sheet, roll, move));
}

Scored score(Sheet& sheet, Cell cell, const Roll& roll) {
  const Ruleset& rules = *sheet.rules();
  checkDiceAndRolls(sheet, roll);
  if (sheet.isFilled(cell)) throw InputError("move", Message("error.sheet_twice", rules.cellName(cell)));
  const Outcome outcome = outcomeOf(rules, stateOf(sheet), cell, roll);
  const int productBefore = sheet.product(cell.column);
  sheet.write(cell, outcome.filling.points);
  if (outcome.extraYahtzeePoints > 0) sheet.setExtraYahtzees(sheet.extraYahtzees() + 1);
  if (rules.spareRolls()) sheet.setSpareRolls(outcome.filling.next.spare);
  return {outcome.filling.points, outcome.filling.upperBonus, outcome.extraYahtzeePoints,
          sheet.product(cell.column) - productBefore};
}

std::string Move::name(const Ruleset& rules) const {
  if (kind == Kind::keep) return "keep " + (kept.size() == 0 ? "none" : kept.text());
  return (kind == Kind::score ? "score " : "announce ") + rules.cellName(cell);
}

}  // namespace yatz
