// Tells the kernel what a sheet allows in one turn. Each thread has its own.
#pragma once

#include <deque>

#include "solver/turn/game.hpp"

namespace yatz {

class TurnPlan {
 public:
  explicit TurnPlan(const Game& game);

  const Game& game() const { return game_; }
  /// What ending the turn in each slot is worth. The caller fills in the slots of every cell that it offers.
  VectorBy<Slot, Lanes>& worth() { return worth_; }

  /// Starts a plan in which every lane is the same sheet. The last one stays if it would be no different.
  /// With `servedWins`, worths are chances, and a first roll that wins at once is worth 1.
  void planFor(const State& state, bool servedWins = false);

  /// For lanes that are different sheets with the same rolls: clear, offer each cell that any lane has, then
  /// add the extra Yahtzees of each group of lanes. `penalty` is 0 in the group's lanes and kNever in the
  /// others.
  void clear(const TurnRules& turn);
  void offer(ColumnId column, BoxSet boxes);
  void addExtraYahtzees(const State& state, const Lanes& penalty);

  void play(int lanes, const Played& played) const { kernel_.play(game_.passes(), routes(), lanes, played); }

  /// After `planFor`.
  TwiceLanes playTwice(std::span<const WideWorth> worths, const WideRange& range) const {
    return kernel_.playTwice(game_.passes(), routes(), worths, range);
  }

  std::span<const Route> routes() const { return routes_; }
  /// How many values of keeps the kernel gives.
  std::size_t keepCount() const { return firstKeep_.back(); }
  /// Where those start that use one of `rollsLeft` rerolls.
  std::size_t firstKeep(int rollsLeft, std::optional<Cell> announced) const {
    const int route = announced ? announcedRoute_[announced->column][announced->box] : rolling_;
    return firstKeep_[route] + (rollsLeft - 1) * keeps_;
  }

 private:
  static constexpr int kNone = -1;

  /// What a route points to. These are reused, to keep their capacity.
  struct Storage {
    std::vector<Offers> offers;
    std::vector<Offers> thrown;
    std::vector<const Lanes*> licences;
  };

  int addRoute(int rerolls, bool varies);
  void prepare(ColumnId column, BoxSet boxes);
  /// Calls `visit(offers, rollsLeft)` wherever a column takes dice without an announcement.
  template <class Visit>
  void forEachUnannounced(ColumnId column, const Visit& visit);
  template <class Visit>
  void forEachRollOf(int route, const Visit& visit);
  void addStops(Offers& offers, ColumnId column, BoxSet boxes, int rollsLeft);

  const Game& game_;
  const Kernel& kernel_;
  TurnRules turn_;
  /// As much of its state as `planFor` looked at.
  std::optional<std::pair<State, bool>> planned_;
  VectorBy<Slot, Lanes> worth_;
  std::vector<Route> routes_;
  std::deque<Storage> storage_;
  std::size_t keeps_;
  std::vector<std::size_t> firstKeep_;  // by route; the last marks the end
  /// Cells that need no announcement share two routes: one with rerolls, and one for the first roll alone.
  int rolling_ = kNone;
  int standing_ = kNone;
  std::array<std::array<int, kMaxBoxes>, kMaxColumns> announcedRoute_{};
};

}  // namespace yatz
