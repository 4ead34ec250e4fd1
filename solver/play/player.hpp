// Plays turns with real dice rolls and the engine's legal moves.
#pragma once

#include "solver/advice/turn_values.hpp"
#include "solver/play/random.hpp"
#include "solver/win/chance_source.hpp"

namespace yatz {

/// In games played by the thousand, endgames stay this small.
inline constexpr std::uint64_t kQuickEndgameStates = 2000;

struct FinalRoll {
  Roll roll;
  Cell cell;
};

FinalRoll playTurn(const TurnValues& turn, Random& random, const TurnValues* tieBreak = nullptr);

/// One thread's player. It plays one game at a time.
class Player {
 public:
  Player(Store& store, Shelf& shelf, Context context);

  void startGame() { values_ = nullptr; }
  /// Plays for the best average, or for a goal.
  void takeTurn(Sheet& sheet, Random& random, const Goal* goal = nullptr);
  void playGame(Sheet& sheet, Random& random, const Goal* goal = nullptr);

 private:
  Store& store_;
  Shelf& shelf_;
  Context context_;
  SharedValues values_;
  TurnValues average_;
  TurnValues chance_;
};

}  // namespace yatz
