#include "yatz/turn.hpp"

#include <algorithm>

#include "engine/moves.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

BoxSet offeredBoxes(const Ruleset& rules, const State& state, ColumnId column) {
  return nextBoxes(rules, rules.columns()[column].kind, state[column].filled);
}

/// The face of an extra Yahtzee, or 0 for any other roll.
int extraFace(const Ruleset& rules, BoxSet filled, Dice dice) {
  return extraYahtzeeApplies(rules, filled) ? alikeFace(dice) : 0;
}

void listBoxMoves(const Ruleset& rules, const State& state, const Roll& roll, Move::Kind kind,
                  std::vector<Move>& moves) {
  const bool isFirst = roll.rollsLeft == rules.rolls() - 1;
  for (ColumnId column = 0; column < std::ssize(rules.columns()); ++column) {
    const Timing timing = timingOf(rules.columns()[column].kind);
    if ((timing == Timing::announced) != (kind == Move::Kind::announce) ||
        (timing != Timing::anyRoll && !isFirst))
      continue;
    BoxSet boxes = offeredBoxes(rules, state, column);
    if (const int face = extraFace(rules, state[column].filled, roll.dice);
        face != 0 && kind == Move::Kind::score) {
      boxes = placeExtraYahtzee(rules, state[column].filled, boxes, face).boxes;
    }
    for (const BoxId box : boxes) moves.push_back({kind, {column, box}, {}});
  }
}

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

bool mayReroll(const Ruleset& rules, const State& state) {
  for (ColumnId column = 0; column < std::ssize(rules.columns()); ++column) {
    if (timingOf(rules.columns()[column].kind) == Timing::anyRoll &&
        !offeredBoxes(rules, state, column).empty())
      return true;
  }
  return false;
}

void listMoves(const Ruleset& rules, const State& state, const Roll& roll, std::vector<Move>& moves) {
  moves.clear();
  if (roll.announced) {
    moves.push_back(Move::scoring(*roll.announced));
  } else {
    listBoxMoves(rules, state, roll, Move::Kind::score, moves);
    listBoxMoves(rules, state, roll, Move::Kind::announce, moves);
  }
  if (roll.rollsLeft > 0 && (roll.announced || mayReroll(rules, state))) {
    for (const KeepId keep : keepsWithin(roll.dice)) moves.push_back(Move::keeping(kKeeps[keep]));
  }
}

int pointsFor(const Ruleset& rules, BoxSet filled, BoxId box, Dice dice) {
  const BoxScores& scores = rules.derived().scores[box];
  const int face = extraFace(rules, filled, dice);
  if (face != 0 && placeExtraYahtzee(rules, filled, BoxSet::of(box), face).jokerValues)
    return scores.joker[face];
  return scores.ordinary[handId(dice)];
}

Outcome outcomeOf(const Ruleset& rules, const State& state, Cell cell, Dice dice) {
  ColumnState column = state[cell.column];
  Outcome outcome;
  if (column.bonuses > 0 && alikeFace(dice) != 0) {
    outcome.extraYahtzeeBonus = rules.extraYahtzee()->points;
    column = afterBonus(rules, column);
  }
  outcome.filling = fill(rules, column, cell.box, pointsFor(rules, column.filled, cell.box, dice));
  outcome.gain = (outcome.filling.gain + outcome.extraYahtzeeBonus) * rules.columns()[cell.column].multiplier;
  return outcome;
}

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

Move Move::parse(const Ruleset& rules, std::string_view text) {
  text = trim(text);
  const std::string_view first = text.substr(0, text.find_first_of(" \t"));
  const std::string_view rest = trim(text.substr(first.size()));
  try {
    if (const auto kind = verbCalled(first); kind && !rest.empty()) {
      if (*kind == Kind::keep) return keeping(parseKeep(rest));
      return *kind == Kind::score ? scoring(rules.cell(rest)) : announcing(findAnnounced(rules, rest));
    }
    // Dice alone are kept, and a box alone is scored.
    if (!text.empty() && text.find_first_not_of("123456 ,") == std::string_view::npos)
      return keeping(Dice::parse(text));
    if (boxOfCellCalled(rules, text)) return scoring(rules.cell(text));
  } catch (const InputError& error) {
    throw error.at("move");
  }
  throw InputError("move", Message("error.move_unknown", excerpt(text)));
}

}  // namespace yatz
