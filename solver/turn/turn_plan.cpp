#include "solver/turn/turn_plan.hpp"

namespace yatz {
namespace {

std::span<const Offers> emptied(std::vector<Offers>& all, std::size_t count) {
  if (all.size() < count) all.resize(count);
  for (Offers& offers : std::span(all).first(count)) {
    offers.stops.clear();
    offers.overrides.clear();
  }
  return std::span(all).first(count);
}

}  // namespace

TurnPlan::TurnPlan(const Game& game)
    : game_(game),
      kernel_(kernel()),
      turn_(game.rules(), game.start()),
      worth_(game.slots()),
      keeps_(game.lattice().keepCount()) {}

void TurnPlan::clear(const TurnRules& turn) {
  turn_ = turn;
  planned_.reset();
  routes_.clear();
  firstKeep_.assign(1, 0);
  rolling_ = standing_ = kNone;
}

int TurnPlan::addRoute(int rerolls, bool varies) {
  if (storage_.size() == routes_.size()) storage_.emplace_back();
  Storage& storage = storage_[routes_.size()];
  storage.licences.clear();
  routes_.push_back({rerolls, emptied(storage.offers, varies ? rerolls + 1 : 1)});
  firstKeep_.push_back(firstKeep_.back() + rerolls * keeps_);
  return static_cast<int>(routes_.size()) - 1;
}

/// Makes the shared routes that these boxes need.
void TurnPlan::prepare(ColumnId column, BoxSet boxes) {
  const Takes takes = takenBy(game_.column(column));
  if (takes == Takes::none) return;
  if (takes != Takes::anyRoll && standing_ == kNone) standing_ = addRoute(0, false);
  if (takes == Takes::firstRoll) return;
  if (rolling_ == kNone) rolling_ = addRoute(turn_.rerolls(), game_.variesByRoll());
  Route& route = routes_[rolling_];
  Storage& storage = storage_[rolling_];
  if (takes == Takes::allThrown && route.thrown.empty())
    route.thrown = emptied(storage.thrown, route.rerolls);
  if (!game_.takesAllThrown() || rerollFor(game_.column(column)) == Reroll::none) return;
  for (const BoxId box : boxes) storage.licences.push_back(&worth_[game_.firstSlot({column, box})]);
  route.licences = storage.licences;
}

template <class Visit>
void TurnPlan::forEachRollOf(int route, const Visit& visit) {
  for (int left = 0; left < std::ssize(routes_[route].offers); ++left)
    visit(storage_[route].offers[left], left);
}

template <class Visit>
void TurnPlan::forEachUnannounced(ColumnId column, const Visit& visit) {
  const Takes takes = takenBy(game_.column(column));
  if (takes == Takes::anyRoll) return forEachRollOf(rolling_, visit);
  if (takes != Takes::none) visit(storage_[standing_].offers.front(), turn_.rerolls());
  for (int left = 0; takes == Takes::allThrown && left < turn_.rerolls(); ++left)
    visit(storage_[rolling_].thrown[left], left);
}

void TurnPlan::addStops(Offers& offers, ColumnId column, BoxSet boxes, int rollsLeft) {
  const int roll = turn_.scoringRoll(game_.column(column), rollsLeft);
  const Lanes* const worth = &worth_[game_.leaving(Slot{}, turn_.stockAfter(rollsLeft))];
  for (const BoxId box : boxes)
    offers.stops.push_back({&game_.payout(box, roll), worth + indexOf(game_.firstSlot({column, box}))});
}

void TurnPlan::offer(ColumnId column, BoxSet boxes) {
  if (boxes.empty()) return;
  prepare(column, boxes);
  forEachUnannounced(column, [&](Offers& offers, int left) { addStops(offers, column, boxes, left); });
  for (const BoxId box : isAnnounced(game_.column(column)) ? boxes : BoxSet()) {
    const int route = addRoute(turn_.rerolls(), game_.rules().derived().byRoll.has(box));
    announcedRoute_[column][box] = route;
    forEachRollOf(route, [&](Offers& offers, int left) { addStops(offers, column, BoxSet::of(box), left); });
  }
}

void TurnPlan::addExtraYahtzees(const State& state, const Lanes& penalty) {
  const bool earns = extraYahtzeeEarns(game_.rules(), state);
  for (ColumnId column = 0; column < game_.columns(); ++column) {
    const auto addOverrides = [&](Offers& offers, BoxSet boxes, int rollsLeft) {
      const int roll = turn_.scoringRoll(game_.column(column), rollsLeft);
      const Lanes* const worth = &worth_[game_.leaving(Slot{}, turn_.stockAfter(rollsLeft))];
      for (const auto& [hand, face] : game_.alikeHands()) {
        const Placing placing =
            placeExtraYahtzee(game_.rules(), state, boxes, game_.lattice().hands()[hand], roll);
        for (const BoxId box : placing.boxes) {
          const Slot slot = game_.extraSlot({column, box}, roll, face, placing.jokerValues, earns);
          offers.overrides.push_back({hand, worth + indexOf(slot), &penalty});
        }
      }
    };
    const BoxSet offered = game_.nextBoxes(column, state[column].filled);
    if (offered.empty()) continue;
    forEachUnannounced(column, [&](Offers& offers, int left) { addOverrides(offers, offered, left); });
    for (const BoxId box : isAnnounced(game_.column(column)) ? offered : BoxSet()) {
      forEachRollOf(announcedRoute_[column][box],
                    [&](Offers& offers, int left) { addOverrides(offers, BoxSet::of(box), left); });
    }
  }
}

void TurnPlan::planFor(const State& state, bool servedWins) {
  static constexpr Lanes kNoPenalty{};
  std::pair seen(asJokerSees(game_.rules(), state), servedWins);
  seen.first[0].spare = state[0].spare;
  if (planned_ == seen) return;
  clear(TurnRules(game_.rules(), state));
  planned_ = seen;
  for (ColumnId column = 0; column < game_.columns(); ++column)
    offer(column, game_.nextBoxes(column, state[column].filled));
  if (extraYahtzeeApplies(game_.rules(), state)) addExtraYahtzees(state, kNoPenalty);
  if (!servedWins) return;
  static const auto kLostOrWon = [] {
    std::array<Lanes, 2> worth{};
    worth[1].fill(1);
    return worth;
  }();
  const int route = addRoute(0, false);
  storage_[route].offers.front().stops.push_back({&game_.servedPayout(), kLostOrWon.data()});
}

}  // namespace yatz
