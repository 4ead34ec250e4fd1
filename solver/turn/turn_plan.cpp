#include "solver/turn/turn_plan.hpp"

namespace yatz {

TurnPlan::TurnPlan(const Game& game) : game_(game), kernel_(kernel()), worth_(game.slots()) {}

void TurnPlan::clear() {
  used_ = 0;
  shared_.fill(kNone);
}

void TurnPlan::offer(ColumnId column, BoxSet boxes) {
  const Timing timing = timingOf(game_.rules().columns()[column].kind);
  for (const BoxId box : boxes) {
    int own = kNone;
    int& route = timing == Timing::announced ? own : shared_[static_cast<int>(timing)];
    if (route == kNone) {
      route = used_++;
      if (std::ssize(routes_) < used_) routes_.emplace_back();
      routes_[route].rerolls = timing == Timing::firstRoll ? 0 : game_.rules().rolls() - 1;
      routes_[route].stops.clear();
      routes_[route].overrides.clear();
    }
    routeOf_[column][box] = route;
    routes_[route].stops.push_back({&game_.payout(box), &worth_[game_.firstSlot({column, box})]});
  }
}

void TurnPlan::addExtraYahtzees(BoxSet filled, bool earns, const Lanes& penalty) {
  const Ruleset& rules = game_.rules();
  const BoxSet offered = game_.nextBoxes(0, filled);
  const bool isAnnounced = timingOf(rules.columns()[0].kind) == Timing::announced;
  for (int face = 1; face <= kFaces; ++face) {
    const Placing placing = placeExtraYahtzee(rules, filled, offered, face);
    for (const BoxId box : isAnnounced ? offered : placing.boxes) {
      const Slot slot = game_.extraSlot(box, face, placing.jokerValues, earns);
      routes_[routeOf_[0][box]].overrides.push_back({game_.alikeHand(face), &worth_[slot], &penalty});
    }
  }
}

void TurnPlan::planFor(const State& state) {
  static constexpr Lanes kNoPenalty{};
  clear();
  for (ColumnId column = 0; column < std::ssize(game_.rules().columns()); ++column) {
    offer(column, game_.nextBoxes(column, state[column].filled));
  }
  if (extraYahtzeeApplies(game_.rules(), state[0].filled))
    addExtraYahtzees(state[0].filled, state[0].extras > 0, kNoPenalty);
}

}  // namespace yatz
