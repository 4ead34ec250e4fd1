#include "solver/kernel/plain_turn.hpp"

#include <algorithm>

namespace yatz {
namespace {

using WorthByHand = VectorBy<HandId, double>;

/// The best of the hand's overrides if it has any, and otherwise the best of the stops.
double worthOfStopping(const Offers& given, HandId hand, int lane) {
  std::vector<double> offers;
  for (const auto& [special, worth, penalty] : given.overrides) {
    if (special == hand) offers.push_back(static_cast<double>((*worth)[lane]) + (*penalty)[lane]);
  }
  if (offers.empty()) {
    for (const auto& [payout, worth] : given.stops) offers.push_back(worth[payout->outcomes[hand]][lane]);
  }
  return offers.empty() ? kNever : *std::max_element(offers.begin(), offers.end());
}

/// The mean worth of the hand that comes of keeping `kept` and rolling the other dice.
double worthOfRolling(const Lattice& lattice, Dice kept, const WorthByHand& worth) {
  const Cup& cup = lattice.cup();
  if (kept.size() == cup.dice) return worth[lattice.handId(kept)];
  double sum = 0;
  if (cup.odd && !kept.odd()) {
    for (int face = cup.odd->low; face <= cup.odd->high; ++face)
      sum += worthOfRolling(lattice, kept.withOdd(face), worth);
    return sum / cup.odd->faces();
  }
  for (int face = 1; face <= cup.faces; ++face) sum += worthOfRolling(lattice, kept.with(face), worth);
  return sum / cup.faces;
}

WorthByHand stopping(const Lattice& lattice, const Offers& offers, int lane) {
  WorthByHand worth;
  for (const HandId hand : lattice.hands().ids()) worth.push_back(worthOfStopping(offers, hand, lane));
  return worth;
}

/// The worth of keeping nothing, on a route that has further offers for that.
double worthOfThrowingAll(const Lattice& lattice, const Route& route, int rerollsLeft,
                          const WorthByHand& worth, int lane) {
  const auto allows = [&](const Lanes* licence) { return (*licence)[lane] > kNever / 2; };
  if (std::none_of(route.licences.begin(), route.licences.end(), allows)) return kNever;
  WorthByHand better = stopping(lattice, route.thrown[rerollsLeft], lane);
  for (const HandId hand : better.ids()) better[hand] = std::max(better[hand], worth[hand]);
  return worthOfRolling(lattice, Dice(), better);
}

}  // namespace

PlainTurn playPlainly(const Lattice& lattice, std::span<const Route> routes, int lane) {
  PlainTurn turn;
  WorthByHand bestRoute(lattice.handCount(), kNever);
  for (const Route& route : routes) {
    WorthByHand worth = stopping(lattice, route.with(0), lane);
    for (int rerolls = 1; rerolls <= route.rerolls; ++rerolls) {
      VectorBy<KeepId, double> keeping(lattice.keepCount());
      for (const KeepId keep : keeping.ids())
        keeping[keep] = worthOfRolling(lattice, lattice.diceOf(keep), worth);
      if (!route.thrown.empty())
        keeping[KeepId{}] = worthOfThrowingAll(lattice, route, rerolls - 1, worth, lane);
      turn.keeps.insert(turn.keeps.end(), keeping.begin(), keeping.end());

      worth = stopping(lattice, route.with(rerolls), lane);
      for (const HandId hand : worth.ids()) {
        for (const KeepId keep : lattice.keepsWithin(hand))
          worth[hand] = std::max(worth[hand], keeping[keep]);
      }
    }
    for (const HandId hand : worth.ids()) bestRoute[hand] = std::max(bestRoute[hand], worth[hand]);
  }
  turn.value = worthOfRolling(lattice, Dice(), bestRoute);
  return turn;
}

}  // namespace yatz
