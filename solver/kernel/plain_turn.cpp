#include "solver/kernel/plain_turn.hpp"

#include <algorithm>

namespace yatz {
namespace {

using WorthByHand = VectorBy<HandId, double>;

/// The best of the hand's overrides if it has any, and otherwise the best of the stops.
double worthOfStopping(const Offers& given, Dice hand, int lane) {
  std::vector<double> offers;
  for (const auto& [special, worth, penalty] : given.overrides) {
    if (special == handId(hand)) offers.push_back(static_cast<double>((*worth)[lane]) + (*penalty)[lane]);
  }
  if (offers.empty()) {
    for (const auto& [payout, worth] : given.stops)
      offers.push_back(worth[payout->outcomes[handId(hand)]][lane]);
  }
  return offers.empty() ? kNever : *std::max_element(offers.begin(), offers.end());
}

/// The mean worth of the hand that comes of keeping `kept` and rolling the other dice.
double worthOfRolling(int dice, Dice kept, const WorthByHand& worth) {
  if (kept.size() == dice) return worth[handId(kept)];
  double sum = 0;
  for (int face = 1; face <= kFaces; ++face) sum += worthOfRolling(dice, kept.with(face), worth);
  return sum / kFaces;
}

WorthByHand stopping(int dice, const Offers& offers, int lane) {
  WorthByHand worth;
  for (const Dice hand : hands(dice)) worth.push_back(worthOfStopping(offers, hand, lane));
  return worth;
}

/// The worth of keeping nothing, on a route that has further offers for that.
double worthOfThrowingAll(int dice, const Route& route, int rerollsLeft, const WorthByHand& worth, int lane) {
  const auto allows = [&](const Lanes* licence) { return (*licence)[lane] > kNever / 2; };
  if (std::none_of(route.licences.begin(), route.licences.end(), allows)) return kNever;
  WorthByHand better = stopping(dice, route.thrown[rerollsLeft], lane);
  for (const HandId hand : better.ids()) better[hand] = std::max(better[hand], worth[hand]);
  return worthOfRolling(dice, Dice(), better);
}

}  // namespace

PlainTurn playPlainly(int dice, std::span<const Route> routes, int lane) {
  PlainTurn turn;
  WorthByHand bestRoute(handCount(dice), kNever);
  for (const Route& route : routes) {
    WorthByHand worth = stopping(dice, route.with(0), lane);
    for (int rerolls = 1; rerolls <= route.rerolls; ++rerolls) {
      VectorBy<KeepId, double> keeping(keepsBelow(dice));
      for (const KeepId keep : keeping.ids()) keeping[keep] = worthOfRolling(dice, kDiceOfKeep[keep], worth);
      if (!route.thrown.empty())
        keeping[keepId(Dice())] = worthOfThrowingAll(dice, route, rerolls - 1, worth, lane);
      turn.keeps.insert(turn.keeps.end(), keeping.begin(), keeping.end());

      worth = stopping(dice, route.with(rerolls), lane);
      for (const HandId hand : worth.ids()) {
        for (const KeepId keep : keepsWithin(hands(dice)[hand]))
          worth[hand] = std::max(worth[hand], keeping[keep]);
      }
    }
    for (const HandId hand : worth.ids()) bestRoute[hand] = std::max(bestRoute[hand], worth[hand]);
  }
  turn.value = worthOfRolling(dice, Dice(), bestRoute);
  return turn;
}

}  // namespace yatz
