#include "yatz/turn.hpp"

#include <algorithm>

#include "engine/rules/labels.hpp"
#include "engine/rules/moves.hpp"
#include "engine/rules/pattern.hpp"

namespace yatz {
namespace {

Message whyNotKeep(const Sheet& sheet, const Roll& roll, Dice kept) {
  if (!roll.dice.contains(kept))
    return Message(ErrorCode::illegalMove, "error.keep_absent",
                   {{"kept", kept.text()}, {"dice", roll.dice.text()}});
  if (roll.rollsLeft == 0) return {ErrorCode::illegalMove, "error.keep_no_rolls"};
  if (kept == roll.dice) return {ErrorCode::illegalMove, "error.keep_all"};
  return {ErrorCode::illegalMove,
          mayReroll(*sheet.rules(), stateOf(sheet)) ? "error.keep_none_only" : "error.keep_no_box"};
}

Message whyNotBox(const Sheet& sheet, const Roll& roll, const Move& move) {
  const Ruleset& rules = *sheet.rules();
  const Value name = asCell(rules, move.cell);
  const Column& column = rules.columns()[move.cell.column];
  const Takes demand = demandOf(rules, stateOf(sheet), roll);
  const BoxSet offered = offeredBoxes(rules, stateOf(sheet), move.cell.column);
  if (sheet.isFilled(move.cell)) return Message(ErrorCode::boxFilled, "error.sheet_twice", {{"box", name}});
  if (roll.announced)
    return Message(ErrorCode::illegalMove, "error.move_announced", {{"box", asCell(rules, *roll.announced)}});
  if (!offered.has(move.cell.box))
    return Message(ErrorCode::illegalMove, "error.move_order",
                   {{"box", name}, {"other", asCell(rules, {move.cell.column, offered.top()})}});
  if (move.kind == Move::Kind::announce && !isAnnounced(column))
    return Message(ErrorCode::illegalMove, "error.not_announceable", {{"box", name}});
  const Takes takes = move.kind == Move::Kind::announce ? Takes::firstRoll : takenBy(column);
  if (takes == Takes::none) return Message(ErrorCode::illegalMove, "error.move_unannounced", {{"box", name}});
  if (takes < demand)
    return Message(ErrorCode::illegalMove,
                   takes == Takes::firstRoll ? "error.move_first_roll" : "error.move_all_thrown",
                   {{"box", name}});
  return Message(ErrorCode::illegalMove, "error.move_joker",
                 {{"dice", roll.dice.text()}, {"box", asCell(rules, legalMoves(sheet, roll).front().cell)}});
}

void checkDiceAndRolls(const Sheet& sheet, const Roll& roll) {
  checkHand(sheet.rules()->cup(), roll.dice);
  const int rerolls = rollsInTurn(sheet) - 1;
  if (roll.rollsLeft < 0 || roll.rollsLeft > rerolls)
    throw InputError("rolls_left", notWhole(roll.rollsLeft, 0, rerolls));
}

}  // namespace

int rollsInTurn(const Sheet& sheet) {
  return TurnRules(*sheet.rules(), sheet.turnsLeft() == 1, sheet.spareRolls()).rolls();
}

bool winsIfServed(const Ruleset& rules, Dice dice) {
  const auto box = rules.servedWin();
  return box && matchesBox(rules.boxes()[*box], dice);
}

bool areInterchangeable(const Sheet& sheet, const Move& a, const Move& b) {
  const Ruleset& rules = *sheet.rules();
  const auto& twin = rules.derived().twin;
  if (a == b || a.kind != b.kind || a.kind == Move::Kind::keep) return a == b;
  if (a.cell.box != b.cell.box || twin[a.cell.column] != twin[b.cell.column]) return false;
  const State state = stateOf(sheet);
  for (const BoxSet part : partsOf(rules, rules.columns()[a.cell.column])) {
    const ColumnState mask = maskOf(rules, part);
    if (part.has(a.cell.box))
      return project(state[a.cell.column], mask) == project(state[b.cell.column], mask);
  }
  return false;
}

void checkRoll(const Sheet& sheet, const Roll& roll) {
  const Ruleset& rules = *sheet.rules();
  checkDiceAndRolls(sheet, roll);
  if (sheet.turnsLeft() == 0) throw InputError("dice", Message(ErrorCode::gameOver, "error.sheet_full"));
  if (roll.announced) {
    const Cell cell = *roll.announced;
    if (!isAnnounced(rules.columns()[cell.column]))
      throw InputError("announced", Message(ErrorCode::illegalMove, "error.not_announceable",
                                            {{"box", asCell(rules, cell)}}));
    if (sheet.isFilled(cell))
      throw InputError("announced",
                       Message(ErrorCode::boxFilled, "error.sheet_twice", {{"box", asCell(rules, cell)}}));
  } else if (roll.rollsLeft < rollsInTurn(sheet) - 1 && !mayReroll(rules, stateOf(sheet))) {
    throw InputError("rolls_left", Message(ErrorCode::illegalMove, "error.no_reroll"));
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
  if (sheet.isFilled(cell))
    throw InputError("move",
                     Message(ErrorCode::boxFilled, "error.sheet_twice", {{"box", asCell(rules, cell)}}));
  const Effect effect = effectOf(rules, stateOf(sheet), cell, roll);
  const int productBefore = sheet.product(cell.column);
  sheet.write(cell, effect.filling.points);
  if (effect.extraYahtzeePoints > 0)
    sheet.setExtraYahtzees(sheet.extraYahtzees(cell.column) + 1, cell.column);
  if (rules.spareRolls()) sheet.setSpareRolls(effect.filling.next.spare);
  return {effect.filling.points, effect.filling.upperBonus, effect.extraYahtzeePoints,
          sheet.product(cell.column) - productBefore, hasAwards(rules) ? effect.gain : 0};
}

std::string Move::name(const Ruleset& rules) const {
  if (kind == Kind::keep) return "keep " + (kept.size() == 0 ? "none" : kept.text());
  return (kind == Kind::score ? "score " : "announce ") + rules.cellName(cell);
}

}  // namespace yatz
