// A state: the part of a sheet on which its future depends. Sheets with one state are played alike.
#pragma once

#include "engine/rules/derived.hpp"
#include "yatz/sheet.hpp"

namespace yatz {

/// The filled boxes, and the memory of each coupling (see filling.hpp).
struct ColumnState {
  BoxSet filled;
  /// The upper total, capped at the highest threshold; 0 in a game with no bonus.
  std::uint16_t upper = 0;
  /// The points in the filled half of the ordered pair, while the other half is open. An unfinished product
  /// keeps its high and low here in the same way, and then their difference.
  std::uint16_t pair = 0;
  /// How many extra Yahtzees this column lets earn points; always 0 or 1 where no limit can be reached.
  std::uint8_t extras = 0;
  /// The product's multiplier: the points in its `times` box, as an index into that box's possible scores.
  std::uint8_t factor = 0;
  /// A bit for each gate that holds points. It is cleared once every box behind the gate is filled.
  std::uint8_t gates = 0;
  /// The stock of spare rolls. It belongs to no box or coupling, and is left out of `key`.
  std::uint8_t spare = 0;

  /// Orders states by their filled boxes first, and by their upper total last. It takes 63 bits, since no
  /// game has both extra Yahtzees and a product.
  std::uint64_t key() const {
    return std::uint64_t{filled.bits()} << 39 | static_cast<std::uint64_t>(extras | factor) << 31 |
           std::uint64_t{gates} << 23 | std::uint64_t{pair} << 9 | upper;
  }
  friend bool operator==(const ColumnState&, const ColumnState&) = default;
};

/// Columns past the ruleset's last stay empty.
struct State : std::array<ColumnState, kMaxColumns> {
  /// What the awards remember of the whole sheet, by AwardTally. See awards.hpp.
  std::array<std::uint16_t, kMaxAwards> tallies{};

  State() : array{} {}
  /// For a sheet of one column.
  State(const ColumnState& only) : array{only} {}  // NOLINT(google-explicit-constructor)
  friend bool operator==(const State& a, const State& b) {
    return std::equal(a.begin(), a.end(), b.begin()) && a.tallies == b.tallies;
  }
};

State stateOf(const Sheet& sheet);

/// The state of an empty sheet.
State startOf(const Ruleset& rules);

inline int turnsLeft(const Ruleset& rules, const State& state) {
  int open = static_cast<int>(rules.cells().size());
  for (const ColumnState& column : state) open -= column.filled.size();
  return open;
}

}  // namespace yatz
