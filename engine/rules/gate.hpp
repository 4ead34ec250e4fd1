// The rule of `after`: a box scores 0 until another, its gate, holds points.
#pragma once

#include "engine/rules/coupling.hpp"

namespace yatz {

/// Whether an open box would take 0 whatever the dice.
inline bool isShut(const Ruleset& rules, const ColumnState& state, BoxId box) {
  const std::vector<Gate>& gates = rules.derived().gates;
  for (std::size_t i = 0; i < gates.size(); ++i) {
    if (gates[i].behind.has(box)) return (state.gates >> i & 1) == 0;
  }
  return false;
}

struct GateRule {
  static BoxSet boxes(const Ruleset& rules) { return rules.derived().gated; }
  static void tie(const Ruleset& rules, Ties& ties) {
    for (const Gate& gate : rules.derived().gates) ties.push_back(gate.behind | BoxSet::of(gate.box));
  }

  static void write(const Ruleset& rules, const ColumnState& /*before*/, BoxId box, Filling& filling) {
    const std::vector<Gate>& gates = rules.derived().gates;
    for (std::size_t i = 0; i < gates.size(); ++i) {
      if (gates[i].box == box && filling.points > 0) filling.next.gates |= 1U << i;
      if (filling.next.filled.covers(gates[i].behind)) filling.next.gates &= ~(1U << i);
    }
  }

  static void hold(const Ruleset& rules, BoxSet held, ColumnState& mask) {
    const std::vector<Gate>& gates = rules.derived().gates;
    for (std::size_t i = 0; i < gates.size(); ++i) {
      if (held.has(gates[i].box)) mask.gates |= 1U << i;
    }
  }
  static void settle(const Ruleset& rules, BoxSet kept, ColumnState& state) {
    const std::vector<Gate>& gates = rules.derived().gates;
    for (std::size_t i = 0; i < gates.size(); ++i) {
      if (!kept.covers(gates[i].behind | BoxSet::of(gates[i].box))) state.gates &= ~(1U << i);
    }
  }

  /// An estimate need not be told which gates are open. It starts from the value of each column played alone,
  /// which already depends on them.
  static int cases(const Ruleset& /*rules*/) { return 0; }
  template <class Visit>
  static void recall(const Ruleset& /*rules*/, const ColumnState& /*state*/, const Visit& /*visit*/) {}
};

}  // namespace yatz
