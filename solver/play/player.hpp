// Plays turns with real dice rolls and the engine's legal moves.
#pragma once

#include "solver/source/sources.hpp"
#include "solver/turn/play_turn.hpp"

namespace yatz {

/// One thread's player. It plays one game at a time.
class Player {
 public:
  explicit Player(const Sources& sources)
      : sources_(sources), average_(sources.game()), chance_(sources.game()) {}

  void startGame() { values_ = nullptr; }
  /// Plays for the best average, or for a goal.
  void takeTurn(Sheet& sheet, Random& random, const Goal* goal = nullptr);
  void playGame(Sheet& sheet, Random& random, const Goal* goal = nullptr);

 private:
  const Sources& sources_;
  SharedValues values_;
  TurnValues average_;
  TurnValues chance_;
};

}  // namespace yatz
