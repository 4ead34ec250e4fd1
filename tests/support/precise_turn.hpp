// The moves of one turn valued in doubles, straight from the engine's rules.
#pragma once

#include <algorithm>
#include <map>

#include "solver/table/verify.hpp"

namespace yatz::test {

class PreciseTurn {
 public:
  /// The turn at the root of the space. Values are points to come.
  explicit PreciseTurn(const StateSpace& space)
      : space_(space), rules_(space.game().rules()), states_(solveInDoubles(space)) {}

  double start() const { return states_[space_.find(space_.root())]; }

  double ofMove(Roll roll, const Move& move) {
    if (move.kind == Move::Kind::keep) return ofDice(rerolled(roll, move.kept, move.kept));
    if (move.kind == Move::Kind::announce) return ofDice({roll.dice, roll.rollsLeft, move.cell});
    State state = space_.root();
    const Effect effect = effectOf(rules_, state, move.cell, roll);
    advance(rules_, state, move.cell, effect.filling);
    return effect.gain + states_[space_.find(state)];
  }

 private:
  /// Rolls the missing dice one at a time, and then takes the best move.
  double ofDice(const Roll& roll) {
    const Lattice& lattice = space_.game().lattice();
    const int cell = roll.announced ? 1 + roll.announced->column * kMaxBoxes + roll.announced->box : 0;
    const int key =
        ((2 * cell + (roll.allThrown ? 1 : 0)) * UINT8_MAX + roll.rollsLeft) * lattice.setCount() +
        indexOf(lattice.keepId(roll.dice));
    if (const auto found = known_.find(key); found != known_.end()) return found->second;
    double value = 0;
    if (roll.dice.size() < rules_.dice()) {
      const std::span<const KeepId> rolled = lattice.children(lattice.keepId(roll.dice));
      for (const KeepId set : rolled)
        value += ofDice({lattice.diceOf(set), roll.rollsLeft, roll.announced, roll.allThrown});
      value /= static_cast<double>(rolled.size());
    } else {
      std::vector<Move> moves;
      listMoves(rules_, space_.root(), roll, moves);
      value = ofMove(roll, moves.front());
      for (const Move& move : moves) value = std::max(value, ofMove(roll, move));
    }
    return known_[key] = value;
  }

  const StateSpace& space_;
  const Ruleset& rules_;
  std::vector<double> states_;
  std::map<int, double> known_;
};

}  // namespace yatz::test
