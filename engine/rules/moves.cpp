#include "engine/rules/moves.hpp"

namespace yatz {
namespace {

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

}  // namespace

BoxSet offeredBoxes(const Ruleset& rules, const State& state, ColumnId column) {
  return nextBoxes(rules, rules.columns()[column].kind, state[column].filled);
}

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
    for (const KeepId keep : keepsWithin(roll.dice)) moves.push_back(Move::keeping(kDiceOfKeep[keep]));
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
  if (column.extras > 0 && alikeFace(dice) != 0) {
    outcome.extraYahtzeeBonus = rules.extraYahtzee()->points;
    column = afterExtra(rules, column);
  }
  outcome.filling = fill(rules, column, cell.box, pointsFor(rules, column.filled, cell.box, dice));
  outcome.gain = (outcome.filling.gain + outcome.extraYahtzeeBonus) * rules.columns()[cell.column].multiplier;
  return outcome;
}

}  // namespace yatz
