// A sheet splits into parts whose states change independently: the boxes that a coupling joins, those that
// fill in order, each other box alone. A part is small enough to hold as a graph.
#pragma once

#include "solver/turn/game.hpp"

namespace yatz {

/// A state's number within its part, and so one digit of the sheet's Index. States with fewer open boxes come
/// first, so 0 is the full part.
using Digit = std::uint32_t;

/// Multiplying by this spreads a number's bits over the high ones.
inline constexpr std::uint64_t kMixer = 0x9E3779B97F4A7C15;

/// From a ColumnState's key to a number: open addressing, since lookups are the hot path of advice.
class StateMap {
 public:
  static constexpr Digit kAbsent = ~Digit{0};

  Digit find(std::uint64_t key) const { return entries_[placeOf(key)].value; }
  /// The number already stored for the key, or else `value`.
  Digit insert(std::uint64_t key, Digit value);
  void renumber(std::span<const Digit> numbers);

 private:
  struct Entry {
    std::uint64_t key = 0;
    Digit value = kAbsent;
  };
  std::size_t placeOf(std::uint64_t key) const {
    std::size_t place = key * kMixer >> shift_;
    while (entries_[place].value != kAbsent && entries_[place].key != key)
      place = (place + 1) & (entries_.size() - 1);
    return place;
  }

  std::vector<Entry> entries_ = std::vector<Entry>(8);
  int shift_ = 61;
  std::size_t size_ = 0;
};

/// Keeps states apart that have the same future, if it gives them different answers.
using Distinction = bool (*)(const Ruleset&, const ColumnState&);

class Part {
 public:
  /// One way to fill a box of the part.
  struct Edge {
    Digit next;
    std::int32_t gain;
    Slot slot;
    bool reachesBonus;

    /// The gain if the upper bonus were worth `bonusShift` more.
    float gainWith(float bonusShift) const {
      return static_cast<float>(gain) + (reachesBonus ? bonusShift : 0);
    }
    friend bool operator==(const Edge&, const Edge&) = default;
  };

  /// Every state that can follow from `root`. States with the same future share a digit.
  Part(const Game& game, ColumnId column, BoxSet boxes, ColumnState root, Distinction distinction = nullptr);

  ColumnId column() const { return column_; }
  BoxSet boxes() const { return mask_.filled; }
  Digit size() const { return static_cast<Digit>(states_.size()); }
  bool holdsExtras() const { return mask_.extras != 0; }

  /// The first of the states that share the digit.
  const ColumnState& state(Digit digit) const { return states_[digit]; }
  int openBoxes(Digit digit) const { return (boxes() - states_[digit].filled).size(); }
  std::span<const Edge> edges(Digit digit) const {
    return {edges_.data() + firstEdge_[digit], edges_.data() + firstEdge_[digit + 1]};
  }

  /// This part's share of a column's state.
  ColumnState project(const ColumnState& state) const { return yatz::project(state, mask_); }
  /// StateMap::kAbsent if the state can't follow from the root.
  Digit find(const ColumnState& state) const { return digits_.find(project(state).key()); }

  std::size_t bytes() const {
    return edges_.size() * sizeof(Edge) + states_.size() * 8 * sizeof(ColumnState);
  }

 private:
  struct Graph;
  Graph explore(const Game& game, ColumnState root);
  void merge(Graph graph, const Ruleset& rules, Distinction distinction);

  ColumnId column_;
  ColumnState mask_;
  std::vector<ColumnState> states_;
  std::vector<std::uint32_t> firstEdge_{0};
  std::vector<Edge> edges_;
  StateMap digits_;
};

}  // namespace yatz
