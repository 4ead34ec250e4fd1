// Tells the kernel, the vector code that solves a turn, what a sheet allows in that turn. The kernel solves
// sixteen cases at once, called lanes. Each thread has its own plan.
#pragma once

#include <deque>

#include "solver/turn/game.hpp"

namespace yatz {

class TurnPlan {
 public:
  explicit TurnPlan(const Game& game);

  const Game& game() const { return game_; }
  /// What each way to end the turn (a slot) is worth, in each lane. The caller must fill in the slots of
  /// every cell that it offers.
  VectorBy<Slot, Lanes>& worth() { return worth_; }

  /// Plans a turn in which every lane has the same sheet. The previous plan is reused if it would be the
  /// same. With `servedWins`, the worths are chances, and a first roll that wins the game outright is worth
  /// 1.
  void planFor(const State& state, bool servedWins = false);

  /// Use these instead of `planFor` when the lanes are different sheets with the same rolls. Call `clear`,
  /// `offer` each cell that any lane has open, then `addExtraYahtzees` for each group of lanes. `penalty`
  /// confines those to the group: it is 0 in the group's lanes and kNever in the others.
  void clear(const TurnRules& turn);
  void offer(ColumnId column, BoxSet boxes);
  void addExtraYahtzees(const State& state, const Lanes& penalty);

  void play(int lanes, const Played& played) const { kernel_.play(game_.passes(), routes(), lanes, played); }

  /// After `planFor`.
  TwiceLanes playTwice(std::span<const WideWorth> worths, const WideRange& range) const {
    return kernel_.playTwice(game_.passes(), routes(), worths, range);
  }

  std::span<const Route> routes() const { return routes_; }
  /// The length that `Played::keeps` needs: a value for each choice of dice to keep, at each reroll of each
  /// route. A route is one way to play on from the first roll, such as announcing a box.
  std::size_t keepCount() const { return firstKeep_.back(); }
  /// Where in `Played::keeps` the values start for this many rerolls left, after this announcement if any.
  std::size_t firstKeep(int rollsLeft, std::optional<Cell> announced) const {
    const int route = announced ? announcedRoute_[announced->column][announced->box] : rolling_;
    return firstKeep_[route] + (rollsLeft - 1) * keeps_;
  }

 private:
  static constexpr int kNone = -1;

  /// Owns the arrays that a `Route` points to. It is reused from plan to plan, to avoid allocating.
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
  /// The arguments of the last `planFor`, less what can't affect a plan. If the next are equal, it is reused.
  std::optional<std::pair<State, bool>> planned_;
  VectorBy<Slot, Lanes> worth_;
  std::vector<Route> routes_;
  std::deque<Storage> storage_;
  std::size_t keeps_;
  std::vector<std::size_t> firstKeep_;  // by route; the last marks the end
  /// The places in `routes_` of the two routes shared by all cells that need no announcement: `rolling_` has
  /// rerolls, and `standing_` scores the first roll as it is.
  int rolling_ = kNone;
  int standing_ = kNone;
  std::array<std::array<int, kMaxBoxes>, kMaxColumns> announcedRoute_{};
};

}  // namespace yatz
