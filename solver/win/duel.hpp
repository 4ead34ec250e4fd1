// Two-player endgames, with both sides playing to win. The lanes are the points by which the mover trails.
#pragma once

#include "solver/sweep/state_space.hpp"
#include "solver/turn/values.hpp"
#include "solver/win/band.hpp"

namespace yatz {

class Duel final : public Values {
 public:
  /// The player at `own`'s root moves first; one who has no box left is skipped.
  Duel(SharedSpace own, const StateSpace& other, int otherScore, const Context& context);

  /// How many pairs of states the duel has.
  static double count(const StateSpace& own, const StateSpace& other);

  /// Only for the turn at the root.
  void appraise(const State& state, int score, std::span<const Step> steps,
                std::span<float> worth) const override;
  Basis basis() const override { return Basis::solved; }

 private:
  SharedSpace own_;
  int otherScore_;
  /// The first player's chances after the first turn, by the state that it leads to.
  std::vector<Band> afterFirst_;
};

}  // namespace yatz
