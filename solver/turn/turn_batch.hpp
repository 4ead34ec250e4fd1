// Solves the turns of up to sixteen states in one pass of the kernel. Each gets the same bits as it would
// from TurnValues, whatever its neighbours.
#pragma once

#include "solver/turn/turn_view.hpp"

namespace yatz {

class TurnBatch {
 public:
  explicit TurnBatch(const Game& game) : plan_(game) {}
  TurnBatch(const TurnBatch&) = delete;
  TurnBatch& operator=(const TurnBatch&) = delete;

  /// Only states of one shape can share a pass, so callers sort by it.
  static std::uint16_t shapeOf(const Ruleset& rules, const State& state);

  void clear();
  /// Takes a state with an open box, unless the batch is full or holds another shape.
  bool add(const State& state, const Values& values);
  /// Returns the solved turns in the order added. They are valid until `clear`.
  std::span<const TurnView> solve();

 private:
  void planExtraYahtzees();

  std::array<Lanes, kLanes> penalties_;
  TurnPlan plan_;
  std::array<TurnView, kLanes> turns_;
  std::vector<Lanes> keeps_;
  int size_ = 0;
  std::uint16_t shape_ = 0;
};

}  // namespace yatz
