// One turn with real dice rolls.
#pragma once

#include "engine/rules/random.hpp"
#include "solver/turn/turn_values.hpp"

namespace yatz {

struct FinalRoll {
  Roll roll;
  Cell cell;
};

/// `choose` gives a legal move for each roll.
template <class Choose>
FinalRoll playTurnBy(const TurnRules& turn, const Cup& cup, Random& random, const Choose& choose) {
  Roll roll = turn.first(random.roll(cup));
  while (true) {
    const Move move = choose(roll);
    if (move.kind == Move::Kind::score) return {roll, move.cell};
    if (move.kind == Move::Kind::announce) {
      roll.announced = move.cell;
    } else {
      roll = rerolled(roll, move.kept, random.roll(cup, move.kept));
    }
  }
}

/// Plays the best moves. Where they tie, `tieBreak`'s values decide.
inline FinalRoll playTurn(const TurnView& turn, Random& random, const TurnView* tieBreak = nullptr) {
  return playTurnBy(turn.rolls(), turn.game().rules().cup(), random,
                    [&](const Roll& roll) { return turn.best(roll, tieBreak); });
}

}  // namespace yatz
