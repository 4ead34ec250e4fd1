// Solves a duel's stages, from the last. Only two are held at a time, compressed, and a team shares them out.
#pragma once

#include "solver/duel/layout.hpp"
#include "solver/duel/tile.hpp"
#include "solver/platform/team.hpp"
#include "solver/platform/threads.hpp"

namespace yatz {

/// A stage's rows of tiles, as one process (rank) holds them. Rows that other ranks own are empty.
using StageShare = std::vector<Tiles>;

/// The rank that holds a row of one stage, and so solves that column of the stage before.
inline Team::Rank ownerOf(std::size_t strip, const Team& team) {
  return static_cast<Team::Rank>(strip % team.size());
}

class StageSolver {
 public:
  /// The first `stages` are still to be solved. The arguments must outlive this.
  StageSolver(const DuelLayout& layout, std::size_t stages, Team& team, const Context& context);

  /// `later` is this rank's share of the next stage, if there is one.
  StageShare solve(std::size_t number, StageShare later);

 private:
  /// For each waiter of a strip, and each state that the mover can reach: the mover's chances after the turn.
  using Successors = std::vector<std::vector<Band>>;

  Successors successorsIn(const DuelStage& next, std::size_t row, const Tiles& tiles,
                          const Context& context) const;
  std::string solveTile(const DuelStage& stage, Strip movers, Strip waiters, const Successors& successors,
                        BandSolver& solver) const;
  StageShare toRows(const DuelStage& stage, std::vector<Tiles> columns) const;

  const DuelLayout& layout_;
  Team& team_;
  const Context& context_;
  std::vector<std::optional<BandSolver>> solvers_;
  Meter meter_;
};

}  // namespace yatz
