// The states that can follow from a root sheet: the product of its parts.
#pragma once

#include "solver/sweep/part.hpp"

namespace yatz {

/// A state's number, in a mixed radix: one digit for each part, whose base is the part's size. Every step
/// leads to a lower one; 0 is the full sheet.
using Index = std::uint64_t;

class StateSpace {
 public:
  static constexpr Index kAbsent = ~Index{0};

  StateSpace(std::shared_ptr<const Game> game, const State& root);

  /// A quick lower bound on `count`, to spare building a space that is far too large.
  static double leastCount(const Game& game, const State& root);

  const Game& game() const { return *game_; }
  const State& root() const { return root_; }
  /// The largest part, then the others from the smallest. The first is the lowest digit.
  std::span<const Part> parts() const { return parts_; }
  Index stride(std::size_t part) const { return strides_[part]; }
  Digit digit(Index index, std::size_t part) const { return index / strides_[part] % parts_[part].size(); }

  /// How many states there are. Indexes mean something only if this is small enough to sweep.
  double count() const { return count_; }
  Index size() const { return strides_.back(); }
  std::size_t bytes() const;

  /// kAbsent if the state can't follow from the root.
  Index find(const State& state) const;
  State state(Index index) const;
  /// Where each step from `state` leads.
  void findAll(const State& state, std::span<const Step> steps, std::span<Index> indexes) const;

  /// A row is the states that differ only in the first few parts. One thread sweeps a row.
  std::size_t rowParts() const { return rowParts_; }
  Index rowSize() const { return strides_[rowParts_]; }
  Index rows() const { return size() / rowSize(); }
  /// Rows by how many boxes are open outside them. A row leads only to itself and to earlier layers.
  std::vector<std::vector<std::uint32_t>> rowLayers() const;

  /// The index once an extra Yahtzee has earned its points; kAbsent where it would earn none.
  Index afterExtra(Index index) const;

  /// Calls `visit(edge, next)` for each edge of the parts in [first, last).
  template <class Visit>
  void forEachEdge(Index index, std::size_t first, std::size_t last, const Visit& visit) const {
    for (std::size_t part = first; part < last; ++part) {
      const Digit from = digit(index, part);
      for (const Part::Edge& edge : parts_[part].edges(from))
        visit(edge, index - (from - edge.next) * strides_[part]);
    }
  }

  /// The same for the parts from `first` on, with the steps that earn extra-Yahtzee points too.
  template <class Visit>
  void forEachStep(Index index, std::size_t first, const Visit& visit) const {
    forEachEdge(index, first, parts_.size(), visit);
    const Index spent = afterExtra(index);
    if (spent == kAbsent) return;
    forEachEdge(spent, first, parts_.size(), [&](Part::Edge edge, Index next) {
      if (!game_->takesAlike(edge.slot)) return;
      edge.slot = game_->withExtra(edge.slot);
      edge.gain += game_->extraGain();
      visit(edge, next);
    });
  }

 private:
  std::shared_ptr<const Game> game_;
  State root_;
  std::vector<Part> parts_;
  std::vector<Index> strides_{1};
  std::array<std::array<std::uint8_t, kMaxBoxes>, kMaxColumns> partOf_{};
  std::optional<std::size_t> extrasPart_;
  State finished_{};  // the boxes of parts that were already full at the root
  std::size_t rowParts_ = 0;
  double count_ = 1;
};

using SharedSpace = std::shared_ptr<const StateSpace>;

}  // namespace yatz
