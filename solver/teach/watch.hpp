// Best play, watched a decision at a time.
#pragma once

#include "solver/source/sources.hpp"
#include "solver/turn/play_turn.hpp"

namespace yatz {

/// Solves one turn after another, with only small endgames exact, so that many games can be played.
class Watcher {
 public:
  Watcher(Store& store, const Rules& rules, const Context& context);
  Watcher(const Watcher&) = delete;
  Watcher& operator=(const Watcher&) = delete;
  ~Watcher() = default;

  /// Works out the turn of a sheet that has an open box.
  const TurnValues& open(const Sheet& sheet);
  bool exact() const { return values_->exact(); }
  /// Values a legal move of the turn last opened. `value` leaves out the score so far.
  RankedMove rank(const Roll& roll, const Move& move) const;

  /// Plays the turn last opened. `see` is given each roll with its best move.
  template <class See>
  FinalRoll play(Random& random, const See& see) const {
    return playTurnBy(turn_.rolls(), turn_.game().rules().cup(), random, [&](const Roll& roll) {
      const Move best = turn_.best(roll);
      see(roll, best);
      return best;
    });
  }

 private:
  Context inner_;
  Sources sources_;
  SharedValues values_;
  TurnValues turn_;
};

/// The expected score of an empty sheet, and whether that is exact.
std::pair<double, bool> valueOfGame(Store& store, const Rules& rules, const Context& context);

}  // namespace yatz
