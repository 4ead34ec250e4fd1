// Tells the kernel what a sheet allows in one turn. Each thread has its own.
#pragma once

#include "solver/turn/game.hpp"

namespace yatz {

class TurnPlan {
 public:
  explicit TurnPlan(const Game& game);

  /// What ending the turn in each slot is worth. The caller fills in the slots of every cell that it offers.
  VectorBy<Slot, Lanes>& worth() { return worth_; }

  /// Starts a plan in which every lane is the same sheet.
  void planFor(const State& state);

  /// For lanes that are different sheets: clear, offer each cell that any lane has, then add the extra
  /// Yahtzees of each group of lanes. `penalty` is 0 in the group's lanes and kNever in the others.
  void clear();
  void offer(ColumnId column, BoxSet boxes);
  void addExtraYahtzees(BoxSet filled, bool earns, const Lanes& penalty);

  void play(int lanes, Lanes& value, float* keeps = nullptr) const {
    kernel_.play(game_.rules().dice(), routes(), lanes, value, keeps);
  }

  std::span<const Route> routes() const { return std::span(routes_).first(used_); }
  /// The place in `routes` of an announced cell's route, or of the route with rerolls and no announcement.
  int routeOf(std::optional<Cell> announced) const {
    return announced ? routeOf_[announced->column][announced->box] : shared_[0];
  }

 private:
  static constexpr int kNone = -1;

  const Game& game_;
  const Kernel& kernel_;
  VectorBy<Slot, Lanes> worth_;
  std::vector<Route> routes_;  // reused, to keep their capacity
  int used_ = 0;
  std::array<int, 2> shared_{};  // by Timing: cells that need no announcement share a route
  std::array<std::array<int, kMaxBoxes>, kMaxColumns> routeOf_{};
};

}  // namespace yatz
