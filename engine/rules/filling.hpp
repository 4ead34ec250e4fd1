// Fills one box, applying every coupling (see coupling.hpp), and splits a column into independent parts.
#pragma once

#include "engine/rules/awards.hpp"
#include "engine/rules/extra_yahtzee.hpp"
#include "engine/rules/gate.hpp"
#include "engine/rules/ordered_pair.hpp"
#include "engine/rules/product.hpp"
#include "engine/rules/upper_bonus.hpp"

namespace yatz {

template <class... Rule>
struct CouplingList {
  static void tie(const Ruleset& rules, Ties& ties) { (Rule::tie(rules, ties), ...); }
  [[gnu::always_inline]] static void write(const Ruleset& rules, const ColumnState& before, BoxId box,
                                           Filling& filling) {
    ((Rule::boxes(rules).has(box) ? Rule::write(rules, before, box, filling) : void()), ...);
  }
  static void hold(const Ruleset& rules, BoxSet held, ColumnState& mask) {
    (Rule::hold(rules, held, mask), ...);
  }
  static void settle(const Ruleset& rules, BoxSet kept, ColumnState& state) {
    (Rule::settle(rules, kept, state), ...);
  }
  static BoxSet boxes(const Ruleset& rules) { return (Rule::boxes(rules) | ...); }
  static std::array<int, sizeof...(Rule)> cases(const Ruleset& rules) { return {Rule::cases(rules)...}; }
  /// Numbers the cases of all the rules in one series.
  template <class Visit>
  static void recall(const Ruleset& rules, const ColumnState& state, const Visit& visit) {
    int first = 0;
    ((Rule::recall(rules, state, [&](int number) { visit(first + number); }), first += Rule::cases(rules)),
     ...);
  }
};

using Couplings = CouplingList<UpperBonusRule, OrderedPairRule, ExtraYahtzeeRule, ProductRule, GateRule>;

/// Writes `points` unchanged, without asking `allowedPoints` whether another box forces a 0.
[[gnu::always_inline]] inline Filling writePoints(const Ruleset& rules, const ColumnState& state, BoxId box,
                                                  int points) {
  Filling result{state, points};
  result.next.filled |= BoxSet::of(box);
  result.gain = rules.derived().weight[box] * points;
  Couplings::write(rules, state, box, result);
  return result;
}

/// `points`, or 0 if the ordered pair or a shut gate bars them from this box.
[[gnu::always_inline]] inline int allowedPoints(const Ruleset& rules, const ColumnState& state, BoxId box,
                                                int points) {
  const bool isBarred = breaksOrder(rules, box, points, state.pair) ||
                        (rules.derived().gated.has(box) && isShut(rules, state, box));
  return isBarred ? 0 : points;
}

/// Fills a box with dice that score `points` there.
[[gnu::always_inline]] inline Filling fill(const Ruleset& rules, const ColumnState& state, BoxId box,
                                           int points) {
  return writePoints(rules, state, box, allowedPoints(rules, state, box, points));
}

/// The change in the sheet's score, apart from any extra Yahtzee.
inline int gainOf(const Ruleset& rules, const State& state, Cell cell, const Filling& filling) {
  return hasAwards(rules) ? awardsFor(rules, state, cell, filling)
                          : filling.gain * rules.columns()[cell.column].multiplier;
}

/// Applies a filling to the whole sheet's state.
inline void advance(const Ruleset& rules, State& state, Cell cell, const Filling& filling) {
  state[cell.column] = filling.next;
  if (hasAwards(rules)) addToTallies(rules, state, cell, filling);
}

/// The boxes of each part of a column: those that its couplings, or its order of filling, join.
std::vector<BoxSet> partsOf(const Ruleset& rules, const Column& column);

/// Whether more points in this box never make a sheet worth less.
bool moreIsBetter(const Ruleset& rules, BoxId box);

/// A mask for `project`: the bits of a part's boxes, and of the couplings' memory for them.
ColumnState maskOf(const Ruleset& rules, BoxSet part);

/// A part's share of a column's state.
inline ColumnState project(ColumnState state, const ColumnState& mask) {
  state.filled = state.filled & mask.filled;
  state.upper &= mask.upper;
  state.extras &= mask.extras;
  state.pair &= mask.pair;
  state.factor &= mask.factor;
  state.gates &= mask.gates;
  state.spare = 0;
  return state;
}

/// Puts a part's state back beside the others of its column.
inline void combine(ColumnState& column, const ColumnState& part) {
  column.filled |= part.filled;
  column.upper |= part.upper;
  column.extras |= part.extras;
  column.pair |= part.pair;
  column.factor |= part.factor;
  column.gates |= part.gates;
}

/// The state of a column that has only these boxes to play for.
inline ColumnState alone(const Ruleset& rules, ColumnState state, BoxSet boxes) {
  state.filled |= rules.derived().all - boxes;
  state.spare = 0;
  Couplings::settle(rules, boxes, state);
  return state;
}

}  // namespace yatz
