#include "solver/advice/average_source.hpp"

#include "solver/learn/learned_source.hpp"

namespace yatz {
namespace {

/// Some ten seconds of work. A larger sheet of several columns is solved only on request.
constexpr double kMostWholeStates = 60e6;
/// An endgame this much smaller than the game is worth solving alone.
constexpr double kEndgameShare = 1.0 / 16;

std::shared_ptr<const Sweep> solveEndgame(Shelf& shelf, const SharedSpace& space, const Context& context) {
  auto sweep = std::make_shared<const Sweep>(space, context);
  // Setting a sweep up costs about as much as this many states.
  constexpr double kOverhead = 1000;
  shelf.holdEndgame(kValuesKind, sweep, space->count() + kOverhead);
  return sweep;
}

}  // namespace

bool solvesWhole(Shelf& shelf) {
  return shelf.rules().columns().size() == 1 ||
         (StateSpace::leastCount(*shelf.game(), State{}) <= kMostWholeStates &&
          shelf.wholeSpace()->count() <= kMostWholeStates);
}

SharedTable storedTable(Store& store, Shelf& shelf, const Context& context) {
  return store.stored<Table>(shelf, kValuesKind, context);
}

SharedTable wholeTable(Store& store, Shelf& shelf, const Context& context) {
  return store.solved<Table>(shelf, kValuesKind, context,
                             [&] { return Table::solve(shelf.wholeSpace(), shelf.rules(), context); });
}

std::shared_ptr<const ExactValues> exactValues(Store& store, Shelf& shelf, const State& state,
                                               const Context& context) {
  if (SharedTable table = shelf.prefersEstimate ? nullptr : storedTable(store, shelf, context)) return table;
  if (auto endgame = shelf.endgame<Sweep>(kValuesKind, state)) return endgame;
  const auto budget = static_cast<double>(endgameBudget(context));
  if (!shelf.prefersEstimate && solvesWhole(shelf)) {
    const SharedSpace space = shelf.spaceFrom(state);
    const double whole = shelf.wholeSpace()->count();
    // Once endgames have cost as much as the whole table would, the table is the better buy.
    const bool worthAlone = space->count() <= std::min(budget, whole * kEndgameShare) &&
                            shelf.spentOnEndgames(kValuesKind) < whole;
    if (worthAlone || Sweep::memoryFor(*shelf.wholeSpace()) > static_cast<double>(memoryBudget(context))) {
      return solveEndgame(shelf, space, context);
    }
    return wholeTable(store, shelf, context);
  }
  const bool isLastTurn = turnsLeft(shelf.rules(), state) <= 1;
  if (isLastTurn || StateSpace::leastCount(*shelf.game(), state) <= budget) {
    const SharedSpace space = shelf.spaceFrom(state);
    if (isLastTurn || space->count() <= budget) return solveEndgame(shelf, space, context);
  }
  return nullptr;
}

SharedValues averageValues(Store& store, Shelf& shelf, const State& state, const Context& context) {
  if (auto exact = exactValues(store, shelf, state, context)) return exact;
  return learnedValues(store, shelf, context);
}

}  // namespace yatz
