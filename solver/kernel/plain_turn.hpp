// The kernel's specification: one lane of one turn, in doubles, with no care for speed. Tests hold every
// kernel to it.
//
// The player rolls all the dice, and then picks a route. A route allows some number of rerolls, and says
// what stopping on each hand is worth on each roll. While a reroll is left, the player either stops, or keeps
// some of the dice and rolls the others. Every choice is the one with the highest expected worth.
#pragma once

#include "solver/kernel/kernel.hpp"

namespace yatz {

struct PlainTurn {
  /// The expected worth before the first roll.
  double value = 0;
  /// The expected worth of every keep, by KeepId: for each route, with one reroll left, then two, and so on.
  std::vector<double> keeps;
};

/// Some route must have a stop.
PlainTurn playPlainly(const Lattice& lattice, std::span<const Route> routes, int lane);

}  // namespace yatz
