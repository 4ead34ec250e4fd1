// The turn of a computer that errs as people do: it looks at this turn's points, and too little at what a box
// or the bonus is worth later. So it spends Chance early, chases straights and neglects the bonus. The
// weakest also stop rolling too soon.
#pragma once

#include "engine/rules/random.hpp"
#include "solver/turn/endings.hpp"

namespace yatz {

class CarelessTurn {
 public:
  /// `carelessness` is as in Strength, and must be above 0.
  CarelessTurn(const Game& game, double carelessness);

  /// Starts a turn. `truth` has its true values, and must outlive the calls that follow.
  void follow(const TurnValues& truth);
  Move choose(const Roll& roll, Random& random) const;
  Endings endings() const;

 private:
  class Follower;

  /// How likely a move that seems to lose `loss` points is, relative to the move that seems best.
  double likelihood(double loss) const;
  /// What a move seems to be worth beyond its points.
  double appealOfStopping(int points, int rollsLeft) const;
  double appealOfKeeping(Dice kept) const;
  /// Whether the box asks for a pattern, such as a full house, and these points show that the dice have it.
  bool isMadeHand(BoxId box, int points) const;
  /// Every legal move, with its chance.
  void weighMoves(const Roll& roll, std::vector<Move>& moves, std::vector<double>& chances) const;

  double carelessness_;
  /// In points: a move that seems to lose this much is e times rarer.
  double sloppiness_ = 1;
  double pointsATurn_ = 1;
  const TurnValues* truth_ = nullptr;
  /// The turn as it seems to this player.
  TurnValues seen_;
};

}  // namespace yatz
