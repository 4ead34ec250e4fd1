// What the teaching commands find, apart from cards.
#pragma once

#include <cmath>

#include "solver/results/lapse.hpp"

namespace yatz {

/// The best chance of some points in a box within one turn.
struct Odds {
  double chance = 0;
  /// The best first; `value` and `loss` are chances. Empty before the first roll.
  std::vector<RankedMove> moves = {};
};

/// A position in which the natural move is wrong.
struct Puzzle {
  Question question;
  RankedMove natural;
  RankedMove best;
  Lapse lapse;
};

/// A decision that two rulesets take differently.
struct Change {
  /// The likeliest dice for it, under the first ruleset and under the second.
  std::array<Question, 2> example;
  std::array<RankedMove, 2> best;
  double perGame = 0;
  /// What the first ruleset's move loses under the second, on average.
  double loss = 0;
};

struct Comparison {
  std::array<double, 2> values{};
  std::array<bool, 2> exact{};
  /// The standard error of the difference between the values.
  double error = 0;
  /// The fields below are estimates from this many games, played as is best under the first ruleset.
  int games = 0;
  /// Per game: the decisions that both rulesets allow, and how many of those have a different best move.
  double decisions = 0;
  double changed = 0;
  /// The commonest first.
  std::vector<Change> changes = {};

  double gap() const { return values[1] - values[0]; }
  bool isClear() const { return std::abs(gap()) >= 2 * error; }
};

}  // namespace yatz
