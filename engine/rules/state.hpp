// A state: the part of a sheet on which its future depends. Sheets with one state are played alike.
#pragma once

#include "engine/rules/derived.hpp"
#include "yatz/sheet.hpp"

namespace yatz {

struct ColumnState {
  BoxSet filled;
  /// The upper total, capped at the threshold; 0 in a game with no bonus.
  std::uint8_t upper = 0;
  /// How many extra Yahtzees can still earn points; always 0 or 1 where no limit can be reached.
  std::uint8_t extras = 0;
  /// The points in the filled half of the ordered pair, while the other half is open.
  std::uint16_t pair = 0;

  /// Orders states by their filled boxes first, and by their upper total last.
  std::uint64_t key() const {
    return std::uint64_t{filled.bits()} << 32 | std::uint64_t{extras} << 24 | std::uint64_t{pair} << 8 |
           upper;
  }
  friend bool operator==(const ColumnState&, const ColumnState&) = default;
};

/// Columns past the ruleset's last stay empty.
using State = std::array<ColumnState, kMaxColumns>;

State stateOf(const Sheet& sheet);

inline int turnsLeft(const Ruleset& rules, const State& state) {
  int open = static_cast<int>(rules.cells().size());
  for (const ColumnState& column : state) open -= column.filled.size();
  return open;
}

}  // namespace yatz
