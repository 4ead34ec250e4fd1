#include "solver/duel/stage_solver.hpp"

#include <utility>

namespace yatz {
namespace {

/// Chances this close to 0 or 1 are dropped, since storing would round them away anyway.
constexpr float kHalfPart = 0.5F / kCertain;

std::uint64_t ownPairs(std::span<const DuelStage> stages, const Team& team) {
  std::uint64_t pairs = 0;
  for (const DuelStage& stage : stages) {
    for (std::size_t column = team.rank(); column < stage.columns(); column += team.size())
      pairs += stage.movers().size() * stage.column(column).size();
  }
  return pairs;
}

}  // namespace

StageSolver::StageSolver(const DuelLayout& layout, std::size_t stages, Team& team, const Context& context)
    : layout_(layout),
      team_(team),
      context_(context),
      solvers_(threadCount(context)),
      meter_(context, Progress::Task::solvingDuel, ownPairs(layout.stages().first(stages), team)) {}

StageShare StageSolver::solve(std::size_t number, StageShare later) {
  const DuelStage& stage = layout_.stages()[number];
  // Waking threads would take longer than a few pairs do.
  const Context context = stage.pairs() < 100 ? nested(context_) : context_;
  std::vector<Tiles> columns(stage.columns());
  for (std::size_t column = team_.rank(); column < columns.size(); column += team_.size()) {
    const Successors successors = later.empty() ? Successors()
                                                : successorsIn(layout_.stages()[number + 1], column,
                                                               std::exchange(later[column], {}), context);
    columns[column].resize(stage.rows());
    parallelFor(context, stage.rows(), [&](std::size_t row, int worker) {
      if (!solvers_[worker])
        solvers_[worker].emplace(layout_.game(), kHalfPart, BandSolver::Arithmetic::floats, true);
      columns[column][row] =
          solveTile(stage, stage.row(row), stage.column(column), successors, *solvers_[worker]);
      meter_.add(stage.row(row).size() * stage.column(column).size());
    });
  }
  return toRows(stage, std::move(columns));
}

StageSolver::Successors StageSolver::successorsIn(const DuelStage& next, std::size_t row, const Tiles& tiles,
                                                  const Context& context) const {
  Successors successors(next.row(row).size(), std::vector<Band>(next.waiters().size()));
  parallelFor(context, tiles.size(), [&](std::size_t column, int /*worker*/) {
    const Strip strip = next.column(column);
    const std::size_t count = successors.size() * strip.size();
    const std::vector<Band> bands = decodeTile(tiles[column], count, 0, count);
    for (std::size_t i = 0; i < count; ++i)
      successors[i / strip.size()][strip.first + i % strip.size()] = bands.at(i).mirrored();
  });
  return successors;
}

std::string StageSolver::solveTile(const DuelStage& stage, Strip movers, Strip waiters,
                                   const Successors& successors, BandSolver& solver) const {
  const DuelSide& side = *stage.moverSide;
  std::vector<Band> bands;
  bands.reserve(movers.size() * waiters.size());
  for (std::size_t place = movers.first; place < movers.end; ++place) {
    checkStop(context_);
    const Index index = stage.movers()[place];
    if (stage.left.mover == 0) {
      for (std::size_t waiter = 0; waiter < waiters.size(); ++waiter)
        bands.push_back(successors.empty() ? Band::finished(2) : successors[waiter][place]);
      continue;
    }
    const State state = side.space().state(index);
    for (const std::vector<Band>& against : successors) {
      side.space().forEachStep(index, [&](const Part::Edge& edge, Index next) {
        solver.link(edge.slot, edge.gain, against[side.placeInLayer(next)]);
      });
      bands.push_back(solver.solve(state));
    }
  }
  return encodeTile(bands);
}

/// Sends each tile from the rank that solved its column to the rank that owns its row.
StageShare StageSolver::toRows(const DuelStage& stage, std::vector<Tiles> columns) const {
  std::vector<Team::Parcel> parcels(team_.size());
  for (Tiles& column : columns) {
    for (std::size_t row = 0; row < column.size(); ++row)
      parcels[ownerOf(row, team_)].push_back(std::move(column[row]));
  }
  parcels = team_.exchange(std::move(parcels));
  StageShare rows(stage.rows());
  std::vector<std::size_t> taken(team_.size());
  for (std::size_t column = 0; column < stage.columns(); ++column) {
    const Team::Rank from = ownerOf(column, team_);
    for (std::size_t row = team_.rank(); row < rows.size(); row += team_.size())
      rows[row].push_back(std::move(parcels[from].at(taken[from]++)));
  }
  return rows;
}

}  // namespace yatz
