#include "solver/kernel/plain_turn.hpp"

#include <algorithm>

namespace yatz {
namespace {

using WorthByHand = VectorBy<HandId, double>;

/// The best of the hand's overrides if it has any, and otherwise the best of the stops.
double worthOfStopping(const Route& route, Dice hand, int lane) {
  std::vector<double> offers;
  for (const auto& [special, worth, penalty] : route.overrides) {
    if (special == handId(hand)) offers.push_back(static_cast<double>((*worth)[lane]) + (*penalty)[lane]);
  }
  if (offers.empty()) {
    for (const auto& [payout, worth] : route.stops)
      offers.push_back(worth[payout->outcomes[handId(hand)]][lane]);
  }
  return *std::max_element(offers.begin(), offers.end());
}

/// The mean worth of the hand that comes of keeping `kept` and rolling the other dice.
double worthOfRolling(int dice, Dice kept, const WorthByHand& worth) {
  if (kept.size() == dice) return worth[handId(kept)];
  double sum = 0;
  for (int face = 1; face <= kFaces; ++face) sum += worthOfRolling(dice, kept.with(face), worth);
  return sum / kFaces;
}

}  // namespace

PlainTurn playPlainly(int dice, std::span<const Route> routes, int lane) {
  PlainTurn turn;
  WorthByHand bestRoute(handCount(dice), kNever);
  for (const Route& route : routes) {
    WorthByHand stopping;
    for (const Dice hand : hands(dice)) stopping.push_back(worthOfStopping(route, hand, lane));

    WorthByHand worth = stopping;  // with no reroll left
    for (int rerolls = 1; rerolls <= route.rerolls; ++rerolls) {
      VectorBy<KeepId, double> keeping(keepsBelow(dice));
      for (const KeepId keep : keeping.ids()) keeping[keep] = worthOfRolling(dice, kDiceOfKeep[keep], worth);
      turn.keeps.insert(turn.keeps.end(), keeping.begin(), keeping.end());

      worth = stopping;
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
