// The states that can follow from a root sheet: the product of its parts.
#pragma once

#include "solver/sweep/part.hpp"

namespace yatz {

/// A state's number, in a mixed radix: the stock of rolls, and then one digit for each part, whose base is
/// the part's size. Every step leads to a lower one; 0 is the full sheet.
using Index = std::uint64_t;

class StateSpace {
 public:
  static constexpr Index kAbsent = ~Index{0};

  /// Whether the states of identical columns merge.
  enum class Twins : std::uint8_t { merged, apart };

  StateSpace(std::shared_ptr<const Game> game, const State& root, Distinction distinction = nullptr,
             Twins twins = Twins::merged);

  /// A quick guess at `count` that errs low, to spare building a space that is far too large.
  static double leastCount(const Game& game, const State& root);

  const Game& game() const { return *game_; }
  const State& root() const { return root_; }
  /// Whether an index may stand for sheets whose columns differ in order. Its edges then have the slots of
  /// `state(index)`, which need not be another such sheet's.
  bool hasMergedTwins() const { return hasMergedTwins_; }
  /// A space from the same root, with identical columns kept apart.
  std::shared_ptr<const StateSpace> withTwinsApart() const {
    return std::make_shared<const StateSpace>(game_, root_, nullptr, Twins::apart);
  }
  /// The boxes that are in no part, since they were full at the root.
  const State& finished() const { return finished_; }
  /// The turns left at the root.
  int turns() const { return turns_; }
  /// The largest part, then the others from the smallest. The first is the lowest digit after the stock.
  std::span<const Part> parts() const { return parts_; }
  Index stride(std::size_t part) const { return strides_[part]; }
  Digit digit(Index index, std::size_t part) const { return index / strides_[part] % parts_[part].size(); }

  /// The base of the stock's digit; 1 in a game without one.
  int stocks() const { return static_cast<int>(strides_.front()); }
  /// How many sizes of stock, from 0 up, are possible when `open` boxes are left.
  int stocksWith(int open) const { return 1 + mostSpare(game_->rules(), root_[0].spare, turns_ - open); }
  /// The number of open boxes in the parts in [first, last).
  int openBoxes(Index index, std::size_t first, std::size_t last) const;
  /// False for an index whose stock is too large for its turn. It has no value.
  bool isReachable(Index index) const {
    return stocks() == 1 ||
           static_cast<int>(index % stocks()) < stocksWith(openBoxes(index, 0, parts_.size()));
  }

  /// How many states there are. Indexes mean something only if this is small enough to sweep.
  double count() const { return count_; }
  /// How many states there are with each number of turns left, up to the root's.
  std::vector<double> countsByTurnsLeft() const;
  Index size() const { return strides_.back(); }
  std::size_t bytes() const;

  /// kAbsent if the state can't follow from the root.
  Index find(const State& state) const;
  /// As `find`, but throws std::logic_error if the state is absent.
  Index indexOfKnown(const State& state) const;
  State state(Index index) const;
  /// Where each step that `Game::listSteps` gives for `state` leads.
  void findAll(const State& state, std::span<const Step> steps, std::span<Index> indexes) const;

  /// A row is the states that differ only in the stock and the first few parts. One thread sweeps a row.
  std::size_t rowParts() const { return rowParts_; }
  Index rowSize() const { return strides_[rowParts_]; }
  Index rows() const { return size() / rowSize(); }
  /// Rows by how many boxes are open outside them. A row leads only to itself and to earlier layers.
  std::vector<std::vector<std::uint32_t>> rowLayers() const;

  /// The index once an extra Yahtzee has earned its points; kAbsent where it would earn none.
  Index afterExtra(Index index) const;

  /// Calls `visit(edge, next)` for each edge of the parts in [first, last). The stock stays as it is.
  template <class Visit>
  void forEachEdge(Index index, std::size_t first, std::size_t last, const Visit& visit) const {
    for (std::size_t part = first; part < last; ++part) {
      const Digit from = digit(index, part);
      for (const Part::Edge& edge : parts_[part].edges(from))
        visit(edge, index - (from - edge.next) * strides_[part]);
    }
  }

  /// As `forEachEdge` for the parts from `first` on, plus the edges that earn extra-Yahtzee points.
  template <class Visit>
  void forEachEnding(Index index, std::size_t first, const Visit& visit) const {
    forEachEdge(index, first, parts_.size(), visit);
    const Index spent = afterExtra(index);
    if (spent == kAbsent) return;
    forEachEdge(spent, first, parts_.size(), [&](Part::Edge edge, Index next) {
      if (!game_->takesAlike(edge.slot)) return;
      edge.slot = game_->withExtra(edge.slot);
      edge.gain += game_->extraGain(edge.slot);
      visit(edge, next);
    });
  }

  /// As `forEachEnding` for all the parts, and once for each stock that the turn can leave.
  template <class Visit>
  void forEachStep(Index index, const Visit& visit) const {
    if (stocks() == 1) return forEachEnding(index, 0, visit);
    const auto stock = static_cast<int>(index % stocks());
    const TurnRules turn(game_->rules(), false, stock);
    forEachEnding(index - stock, 0, [&](Part::Edge edge, Index next) {
      const Slot slot = edge.slot;
      for (int left = 0; left <= turn.stockAfter(turn.rerolls()); ++left) {
        edge.slot = game_->leaving(slot, left);
        visit(edge, next + left);
      }
    });
  }

 private:
  void addParts(Distinction distinction, Twins twins);
  double meanStocks() const;

  std::shared_ptr<const Game> game_;
  State root_;
  int turns_;
  std::vector<Part> parts_;
  std::vector<Index> strides_;
  std::array<std::array<std::uint8_t, kMaxBoxes>, kMaxColumns> partOf_{};
  /// The parts that count extra Yahtzees come last, from this one on.
  std::size_t firstExtrasPart_ = 0;
  bool hasMergedTwins_ = false;
  State finished_{};
  std::size_t rowParts_ = 0;
  double count_ = 1;
};

using SharedSpace = std::shared_ptr<const StateSpace>;

}  // namespace yatz
