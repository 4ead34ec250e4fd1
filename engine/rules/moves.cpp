#include "engine/rules/moves.hpp"

namespace yatz {
namespace {

/// The face of an extra Yahtzee, or 0 for any other roll.
int extraFace(const Ruleset& rules, BoxSet filled, Dice dice) {
  return extraYahtzeeApplies(rules, filled) ? alikeFace(dice) : 0;
}

void listAnnouncements(const Ruleset& rules, const State& state, std::vector<Move>& moves) {
  for (ColumnId column = 0; column < std::ssize(rules.columns()); ++column) {
    if (!isAnnounced(rules.columns()[column])) continue;
    for (const BoxId box : offeredBoxes(rules, state, column))
      moves.push_back(Move::announcing({column, box}));
  }
}

/// With the joker, but before the other boxes have their say.
int pointsFor(const Ruleset& rules, const ColumnState& state, BoxId box, Dice dice, int roll) {
  const RollScores& scores = rules.derived().scores[box].on(roll);
  const int face = extraFace(rules, state.filled, dice);
  if (face != 0 && placeExtraYahtzee(rules, state, BoxSet::of(box), face, roll).jokerValues)
    return scores.joker[face];
  return scores.ordinary[handId(dice)];
}

}  // namespace

BoxSet offeredBoxes(const Ruleset& rules, const State& state, ColumnId column) {
  return nextBoxes(rules, rules.columns()[column], state[column].filled);
}

void listScoringMoves(const Ruleset& rules, const State& state, const Roll& roll, std::vector<Move>& moves) {
  moves.clear();
  if (roll.announced) return moves.push_back(Move::scoring(*roll.announced));
  const Takes demand = demandOf(rules, state, roll);
  for (ColumnId column = 0; column < std::ssize(rules.columns()); ++column) {
    if (takenBy(rules.columns()[column]) < demand) continue;
    BoxSet boxes = offeredBoxes(rules, state, column);
    if (const int face = extraFace(rules, state[column].filled, roll.dice); face != 0) {
      const int number = TurnRules(rules, state).scoringRoll(rules.columns()[column], roll.rollsLeft);
      boxes = placeExtraYahtzee(rules, state[column], boxes, face, number).boxes;
    }
    for (const BoxId box : boxes) moves.push_back(Move::scoring({column, box}));
  }
}

void listMoves(const Ruleset& rules, const State& state, const Roll& roll, std::vector<Move>& moves) {
  listScoringMoves(rules, state, roll, moves);
  if (!roll.announced && roll.rollsLeft == TurnRules(rules, state).rerolls())
    listAnnouncements(rules, state, moves);
  if (roll.rollsLeft == 0) return;
  const Reroll allowed = roll.announced ? Reroll::anyDice : rerollAllowed(rules, state);
  if (allowed == Reroll::allDice) moves.push_back(Move::keeping({}));
  if (allowed != Reroll::anyDice) return;
  for (const KeepId keep : keepsWithin(roll.dice)) moves.push_back(Move::keeping(kDiceOfKeep[keep]));
}

Outcome outcomeOf(const Ruleset& rules, const State& state, Cell cell, const Roll& roll) {
  const TurnRules turn(rules, state);
  const Column& kind = rules.columns()[cell.column];
  ColumnState column = state[cell.column];
  const int points = pointsFor(rules, column, cell.box, roll.dice, turn.scoringRoll(kind, roll.rollsLeft));
  Outcome outcome;
  if (column.extras > 0 && alikeFace(roll.dice) != 0) {
    outcome.extraYahtzeePoints = rules.extraYahtzee()->points;
    column = afterExtra(rules, column);
  }
  column.spare = turn.stockAfter(roll.rollsLeft);
  outcome.filling = fill(rules, column, cell.box, points);
  outcome.gain = (outcome.filling.gain + outcome.extraYahtzeePoints) * kind.multiplier;
  return outcome;
}

}  // namespace yatz
