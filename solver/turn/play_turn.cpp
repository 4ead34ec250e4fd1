#include "solver/turn/play_turn.hpp"

namespace yatz {

FinalRoll playTurn(const TurnValues& turn, Random& random, const TurnValues* tieBreak) {
  const Ruleset& rules = turn.game().rules();
  Roll roll = turn.rolls().first(random.roll(rules.dice()));
  while (true) {
    const Move move = turn.best(roll, tieBreak);
    if (move.kind == Move::Kind::score) return {roll, move.cell};
    if (move.kind == Move::Kind::announce) {
      roll.announced = move.cell;
    } else {
      roll = rerolled(roll, move.kept, random.roll(rules.dice(), move.kept));
    }
  }
}

}  // namespace yatz
