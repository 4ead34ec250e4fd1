// Works out the chances of one state of a grid, from those of the states with a box fewer open.
#pragma once

#include "solver/kernel/vectors.hpp"
#include "solver/turn/turn_plan.hpp"
#include "solver/win/knot_grid.hpp"

namespace yatz {

/// The parts' edges as Blends: each leads from a knot to a mix of two knots. Samples are `step` points apart.
class KnotEdges {
 public:
  KnotEdges(const KnotGrid& grid, float step);

  float step() const { return step_; }
  std::span<const Blend> from(std::size_t part, Knot knot, bool earnsExtra) const {
    const std::vector<std::uint32_t>& starts = starts_[part];
    const std::size_t place = 2 * std::size_t{knot} + (earnsExtra ? 1 : 0);
    return std::span(blends_).subspan(starts[place], starts[place + 1] - starts[place]);
  }

 private:
  float step_;
  std::vector<Blend> blends_;
  std::vector<std::vector<std::uint32_t>> starts_;
};

/// Each thread has its own.
class KnotSolver {
 public:
  explicit KnotSolver(const KnotGrid& grid)
      : grid_(grid), game_(grid.space->game()), plan_(game_), blended_(game_.slots()) {}

  /// `all` has the solved states' samples, by index. The result has no padding, and lasts until the next
  /// call.
  Samples solve(Index index, const KnotEdges& edges, std::span<const Samples> all);

 private:
  /// The blends for one part's slots, and the state from which their `back` offsets count.
  struct Source {
    std::span<const Blend> blends;
    const Samples* here;
    std::size_t part;
  };

  void findSources(const State& state, Index index, const KnotEdges& edges, std::span<const Samples> all);
  float guessMean() const;
  TwiceLanes play(int first, bool withMean);

  const KnotGrid& grid_;
  const Game& game_;
  TurnPlan plan_;
  std::vector<Knot> knots_;
  std::vector<Source> sources_;
  std::vector<TwiceLanes> blended_;
  std::vector<WideWorth> worths_;
  std::vector<float> chances_;
};

}  // namespace yatz
