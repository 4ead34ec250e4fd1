#include "solver/win/chance_source.hpp"

#include <cmath>

#include "solver/advice/average_source.hpp"
#include "solver/advice/turn_values.hpp"
#include "solver/win/bar.hpp"
#include "solver/win/duel.hpp"
#include "solver/win/variance.hpp"

namespace yatz {
namespace {

/// Under a minute of work; Yatzy takes less than half of it.
constexpr double kMostWholeLanes = 450e6;
/// With the usual budget, endgames of this many turns are exact whatever they cost.
constexpr int kAlwaysExactTarget = 4;
constexpr int kAlwaysExactDuel = 3;

double lanesOf(const StateSpace& space) {
  return space.count() * typicalBandWidth(space.game(), space.root());
}

class Chooser {
 public:
  Chooser(Store& store, Shelf& shelf, const Context& context)
      : store_(store),
        shelf_(shelf),
        game_(*shelf.game()),
        context_(context),
        budget_(2.0 * static_cast<double>(endgameBudget(context))) {}

  SharedValues choose(const Standing& own, const Goal& goal) const {
    if (goal.target) return against(own, Spread::certain(*goal.target), true);
    if (allFinished(goal.opponents)) {
      int best = goal.opponents.front().score;
      for (const Standing& other : goal.opponents) best = std::max(best, other.score);
      const auto sharers = 1 + std::count_if(goal.opponents.begin(), goal.opponents.end(),
                                             [&](const Standing& other) { return other.score == best; });
      if (auto table = chances(own.state, static_cast<int>(sharers)))
        return std::make_shared<TableChances>(table, Spread::certain(best), true);
    } else if (goal.opponents.size() == 1) {
      if (SharedValues exact = duel(own, goal.opponents.front())) return exact;
    }
    return against(own, barSetBy(spreadsOf(goal.opponents)), false);
  }

  Chance settle(const Standing& own, const Goal& goal) const {
    if (goal.target) return {own.score >= *goal.target ? 1.0 : 0.0};
    const bool known = allFinished(goal.opponents);
    if (!known && goal.opponents.size() == 1) {
      const Standing& other = goal.opponents.front();
      const SharedValues values = choose(other, {std::nullopt, {own}});
      TurnValues turn(game_);
      turn.solve(other.state, other.score, *values);
      return {std::clamp(1.0 - turn.start(), 0.0, 1.0), values->exact()};
    }
    return {chanceOfClearing(barSetBy(spreadsOf(goal.opponents)), own.score), known};
  }

 private:
  int left(const State& state) const { return turnsLeft(game_.rules(), state); }
  bool allFinished(std::span<const Standing> players) const {
    return std::all_of(players.begin(), players.end(),
                       [&](const Standing& player) { return left(player.state) == 0; });
  }
  bool guarantees(int turns, int always) const {
    return turns <= 1 || (turns <= always && endgameBudget(context_) >= kUsualEndgameStates);
  }
  /// Null where the states are sure to cost more than the budget.
  SharedSpace smallSpace(const State& state, bool anyway) const {
    return anyway || StateSpace::leastCount(game_, state) * typicalBandWidth(game_, state) <= budget_
               ? shelf_.spaceFrom(state)
               : nullptr;
  }

  /// Exact chances from a state, or null if they are out of reach.
  SharedChances chances(const State& state, int sharers) const {
    const std::string kind = chancesKind(sharers);
    if (auto table = store_.stored<ChanceTable>(shelf_, kind, context_)) return table;
    if (auto endgame = shelf_.endgame<ChanceTable>(kind, state)) return endgame;
    const bool mayBuyWhole =
        context_.solvesTargetTable && solvesWholeTargets(shelf_) &&
        ChanceTable::memoryFor(*shelf_.wholeSpace()) <= static_cast<double>(memoryBudget(context_));
    const bool guaranteed = guarantees(left(state), kAlwaysExactTarget);
    const SharedSpace space = smallSpace(state, guaranteed);
    const bool wholeIsBetter =
        mayBuyWhole && (state == State{} || shelf_.spentOnEndgames(kind) > lanesOf(*shelf_.wholeSpace()));
    if (space && (guaranteed || lanesOf(*space) <= budget_) && !wholeIsBetter) {
      auto endgame = ChanceTable::solve(space, sharers, context_);
      shelf_.holdEndgame(kind, endgame, lanesOf(*space));
      return endgame;
    }
    if (!mayBuyWhole) return nullptr;
    return store_.solved<ChanceTable>(
        shelf_, kind, context_, [&] { return ChanceTable::solve(shelf_.wholeSpace(), sharers, context_); });
  }

  SharedValues duel(const Standing& own, const Standing& other) const {
    const bool guaranteed = guarantees(std::max(left(own.state), left(other.state)), kAlwaysExactDuel) &&
                            endgameBudget(context_) > 0;
    const double width = typicalBandWidth(game_, own.state) + typicalBandWidth(game_, other.state);
    // Some stage pairs the widest layer of one side with a layer of the other that is nearly as wide.
    const auto widest = [&](const State& state) {
      return StateSpace::leastCount(game_, state) / (left(state) + 1);
    };
    if (!guaranteed && std::min(widest(own.state), widest(other.state)) * widest(own.state) * width > budget_)
      return nullptr;
    const SharedSpace mine = smallSpace(own.state, guaranteed);
    const SharedSpace theirs = smallSpace(other.state, guaranteed);
    if (!mine || !theirs || (!guaranteed && std::max(lanesOf(*mine), lanesOf(*theirs)) > budget_))
      return nullptr;
    const double pairs = Duel::count(*mine, *theirs);
    if (!guaranteed && pairs * width > budget_) return nullptr;
    requireMemory(context_, pairs, pairs * width * sizeof(float));
    return std::make_shared<Duel>(mine, *theirs, other.score, context_);
  }

  std::vector<Spread> spreadsOf(std::span<const Standing> players) const {
    std::vector<Spread> spreads;
    for (const auto& [state, score] : players) {
      if (left(state) == 0) {
        spreads.push_back(Spread::certain(score));
      } else if (const SharedChances table = chances(state, 1)) {
        spreads.push_back(Spread::reaching(score, table->band(table->space().find(state))));
      } else {
        TurnValues turn(game_);
        turn.solve(state, 0, *averageValues(store_, shelf_, state, context_));
        spreads.push_back(Spread::normal(score + static_cast<double>(turn.start()),
                                         std::sqrt(varianceToCome(shelf_, state, context_))));
      }
    }
    return spreads;
  }

  SharedValues against(const Standing& own, const Spread& bar, bool barIsKnown) const {
    if (SharedChances table = chances(own.state, 1))
      return std::make_shared<TableChances>(std::move(table), bar, barIsKnown);
    // This turn's share of the variance is in its dice, which the kernel plays out.
    const double later =
        varianceToCome(shelf_, own.state, context_) * (left(own.state) - 1) / left(own.state);
    return std::make_shared<NormalChances>(averageValues(store_, shelf_, own.state, context_),
                                           std::sqrt(later), bar);
  }

  Store& store_;
  Shelf& shelf_;
  const Game& game_;
  const Context& context_;
  /// In lanes, which cost about half as much as a state of the plain sweep.
  double budget_;
};

}  // namespace

std::string chancesKind(int sharers) { return sharers == 1 ? "targets" : "draws" + std::to_string(sharers); }

bool solvesWholeTargets(Shelf& shelf) {
  return solvesWhole(shelf) && lanesOf(*shelf.wholeSpace()) <= kMostWholeLanes;
}

SharedValues chanceValues(Store& store, Shelf& shelf, const Standing& own, const Goal& goal,
                          const Context& context) {
  return Chooser(store, shelf, context).choose(own, goal);
}

Chance settledChance(Store& store, Shelf& shelf, const Standing& own, const Goal& goal,
                     const Context& context) {
  return Chooser(store, shelf, context).settle(own, goal);
}

}  // namespace yatz
