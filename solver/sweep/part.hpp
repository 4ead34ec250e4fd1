// A sheet splits into parts whose states change independently: the boxes that a coupling joins, those that
// fill in order, each other box alone. The same boxes of identical columns make one part, and awards make the
// whole sheet one. A part is small enough to hold as a graph.
#pragma once

#include "solver/turn/game.hpp"

namespace yatz {

/// A state's number within its part, and so one digit of the sheet's Index. States with fewer open boxes come
/// first, so 0 is the full part.
using Digit = std::uint32_t;

/// Multiplying by this spreads a number's bits over the high ones.
inline constexpr std::uint64_t kMixer = 0x9E3779B97F4A7C15;

/// From a state's key to a number: open addressing, since lookups are the hot path of advice.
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

/// A test of states. Two that have the same future are not merged if it gives them different answers.
using Distinction = int (*)(const Ruleset&, const ColumnState&);

/// Some boxes of one column, with the memory that goes with them.
struct Piece {
  ColumnId column;
  ColumnState mask;
  /// Pieces of one kind are the same boxes of identical columns, so swapping their states changes no value.
  std::uint64_t kind;
};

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
  Part(const Game& game, std::vector<Piece> pieces, const State& root, Distinction distinction = nullptr);

  std::span<const Piece> pieces() const { return pieces_; }
  Digit size() const { return static_cast<Digit>(states_.size()); }
  /// How many states it had before those with the same future were merged.
  std::size_t explored() const { return explored_; }
  bool holdsExtras() const { return pieces_.front().mask.extras != 0; }
  /// Whether it is some boxes of one column, and remembers nothing else.
  bool isSimple() const { return pieces_.size() == 1 && !holdsTallies_; }

  /// One of the states merged into this digit, with only this part's boxes and memory set.
  const State& state(Digit digit) const { return states_[digit]; }
  /// Adds `state(digit)` to `whole`, which may already hold other parts' boxes.
  void addTo(State& whole, Digit digit) const {
    for (const Piece& piece : pieces_) combine(whole[piece.column], states_[digit][piece.column]);
    if (holdsTallies_) whole.tallies = states_[digit].tallies;
  }
  int openBoxes(Digit digit) const { return open_[digit]; }
  bool haveSameBoxes(const State& a, const State& b) const;
  std::span<const Edge> edges(Digit digit) const {
    return {edges_.data() + firstEdge_[digit], edges_.data() + firstEdge_[digit + 1]};
  }

  /// StateMap::kAbsent if the state can't follow from the root.
  Digit find(const State& state) const { return digits_.find(keyOf(state)); }

  std::size_t bytes() const { return edges_.size() * sizeof(Edge) + states_.size() * 2 * sizeof(State); }

 private:
  struct Graph;
  std::uint64_t keyOf(const State& state) const {
    return isSimple() ? project(state[pieces_[0].column], pieces_[0].mask).key() : hashOf(state);
  }
  std::uint64_t hashOf(const State& state) const;
  int openIn(const State& state) const;
  Graph explore(const Game& game, const State& root);
  void merge(Graph graph, const Ruleset& rules, Distinction distinction);

  std::vector<Piece> pieces_;
  bool holdsTallies_;
  std::size_t explored_ = 0;
  std::vector<State> states_;
  std::vector<std::uint8_t> open_;
  std::vector<std::uint32_t> firstEdge_{0};
  std::vector<Edge> edges_;
  StateMap digits_;
};

/// The pieces of each column in turn.
std::vector<Piece> piecesOf(const Ruleset& rules);

}  // namespace yatz
