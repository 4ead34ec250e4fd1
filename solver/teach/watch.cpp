#include "solver/teach/watch.hpp"

#include "solver/advice/analysis.hpp"

namespace yatz {

Watcher::Watcher(Store& store, const Rules& rules, const Context& context)
    : inner_(nested(context)),
      sources_(Sources(store, rules, context).forGamesFrom(startOf(*rules), false, inner_)),
      turn_(sources_.game()) {
  inner_.endgameStates = kQuickEndgameStates;
}

const TurnValues& Watcher::open(const Sheet& sheet) {
  checkStop(inner_);
  values_ = sources_.averageValues(stateOf(sheet));
  turn_.solve(stateOf(sheet), 0, *values_);
  return turn_;
}

RankedMove Watcher::rank(const Roll& roll, const Move& move) const {
  const double value = turn_.ofMove(roll, move);
  const int points = move.kind == Move::Kind::score
                         ? effectOf(turn_.game().rules(), turn_.state(), move.cell, roll).filling.points
                         : 0;
  return {move, value, turn_.ofMove(roll, turn_.best(roll)) - value, value, points};
}

std::pair<double, bool> valueOfGame(Store& store, const Rules& rules, const Context& context) {
  const Advice advice = Analysis(store, {Sheet(rules)}, context).advice(std::nullopt);
  return {advice.expected, advice.exact};
}

}  // namespace yatz
