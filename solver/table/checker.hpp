// Values a turn by a method that shares nothing with the kernel: the engine's legal moves, a sparse matrix
// from keeps to rolls, and doubles.
#pragma once

#include <functional>
#include <memory>

#include "solver/turn/game.hpp"

namespace yatz {

class Checker {
 public:
  /// What it is worth to end the turn in a state, with a gain.
  using Worth = std::function<double(const State& next, int gain)>;

  /// The game must outlive this.
  explicit Checker(const Game& game);
  ~Checker();

  /// The value of the turn of a state with an open box. Safe to call from several threads. With `isUnserved`,
  /// it is conditional on the first roll not winning the game outright.
  double valueOf(const State& state, const Worth& worth, bool isUnserved = false) const;

 private:
  class Method;
  std::unique_ptr<const Method> method_;
};

}  // namespace yatz
