#include "engine/rules/moves.hpp"

namespace yatz {
namespace {

bool isExtra(const Ruleset& rules, const State& state, Dice dice) {
  return extraYahtzeeApplies(rules, state) && alikeFace(dice) != 0;
}

void listAnnouncements(const Ruleset& rules, const State& state, std::vector<Move>& moves) {
  for (ColumnId column = 0; column < std::ssize(rules.columns()); ++column) {
    if (!isAnnounced(rules.columns()[column])) continue;
    for (const BoxId box : offeredBoxes(rules, state, column))
      moves.push_back(Move::announcing({column, box}));
  }
}

/// What the dice score in a box, as a joker if they are one. The ordered pair or a gate may still force a 0.
int pointsFor(const Ruleset& rules, const State& state, BoxId box, Dice dice, int roll) {
  const RollScores& scores = rules.derived().scores[box].on(roll);
  if (isExtra(rules, state, dice) && placeExtraYahtzee(rules, state, BoxSet::of(box), dice, roll).jokerValues)
    return scores.joker[alikeFace(dice)];
  return scores.ordinary[latticeOf(rules).handId(dice)];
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
    if (isExtra(rules, state, roll.dice)) {
      const int number = TurnRules(rules, state).scoringRoll(rules.columns()[column], roll.rollsLeft);
      boxes = placeExtraYahtzee(rules, state, boxes, roll.dice, number).boxes;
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
  const Lattice& lattice = latticeOf(rules);
  for (const KeepId keep : lattice.keepsWithin(roll.dice))
    moves.push_back(Move::keeping(lattice.diceOf(keep)));
}

Effect effectOf(const Ruleset& rules, const State& state, Cell cell, const Roll& roll) {
  const TurnRules turn(rules, state);
  const Column& kind = rules.columns()[cell.column];
  ColumnState column = state[cell.column];
  const int points = pointsFor(rules, state, cell.box, roll.dice, turn.scoringRoll(kind, roll.rollsLeft));
  Effect effect;
  if (extraYahtzeeEarns(rules, state) && alikeFace(roll.dice) != 0) {
    effect.extraYahtzeePoints = rules.extraYahtzee()->points;
    column = afterExtra(rules, column);
  }
  column.spare = turn.stockAfter(roll.rollsLeft);
  effect.filling = fill(rules, column, cell.box, points);
  effect.gain = gainOf(rules, state, cell, effect.filling) + effect.extraYahtzeePoints * kind.multiplier;
  return effect;
}

}  // namespace yatz
