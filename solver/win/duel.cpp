#include "solver/win/duel.hpp"

#include "solver/platform/threads.hpp"

namespace yatz {
namespace {

/// One player's states, by how many turns they have left.
struct Side {
  explicit Side(const StateSpace& states)
      : space(states), layers(turnsLeft(states.game().rules(), states.root()) + 1) {
    for (Index index = 0; index < space.size(); ++index) {
      std::vector<Index>& layer = layers[turnsLeft(space.game().rules(), space.state(index))];
      places.push_back(layer.size());
      if (space.isReachable(index)) layer.push_back(index);
    }
  }

  const StateSpace& space;
  std::vector<std::vector<Index>> layers;
  std::vector<std::size_t> places;  // within its layer
};

/// A moment between turns: who moves next, and how many turns each has left.
struct Stage {
  int mover;
  std::array<int, 2> left;
};

/// From the moment after the first turn to the end of the game.
std::vector<Stage> stagesOf(const std::array<Side, 2>& sides) {
  std::vector<Stage> stages;
  Stage stage{0,
              {static_cast<int>(sides[0].layers.size()) - 1, static_cast<int>(sides[1].layers.size()) - 1}};
  while (stage.left != std::array{0, 0}) {
    --stage.left[stage.mover];
    if (stage.left[1 - stage.mover] > 0) stage.mover = 1 - stage.mover;
    stages.push_back(stage);
  }
  return stages;
}

std::size_t pairsAt(const std::array<Side, 2>& sides, const Stage& stage) {
  return sides[0].layers[stage.left[0]].size() * sides[1].layers[stage.left[1]].size();
}

}  // namespace

double Duel::count(const StateSpace& own, const StateSpace& other) {
  const std::array sides{Side(own), Side(other)};
  double pairs = 0;
  for (const Stage& stage : stagesOf(sides)) pairs += static_cast<double>(pairsAt(sides, stage));
  return pairs;
}

Duel::Duel(SharedSpace own, const StateSpace& other, int otherScore, const Context& context)
    : own_(std::move(own)), otherScore_(otherScore) {
  const std::array sides{Side(*own_), Side(other)};
  const std::vector<Stage> stages = stagesOf(sides);
  std::vector<std::optional<BandSolver>> solvers(threadCount(context));
  std::size_t toSolve = 0;
  for (std::size_t i = 0; i + 1 < stages.size(); ++i) toSolve += pairsAt(sides, stages[i]);
  Meter meter(context, Progress::Task::solvingTargets, toSolve);
  // A stage's bands are held as the player who has just moved sees them, by the first side's place and then
  // the second's.
  std::vector<Band> later(pairsAt(sides, stages.back()), Band::finished(2));
  for (std::size_t i = stages.size() - 1; i-- > 0;) {
    const Stage& stage = stages[i];
    const Side& mover = sides[stage.mover];
    const std::size_t width = sides[1].layers[stage.left[1]].size();
    const std::size_t laterWidth = sides[1].layers[stages[i + 1].left[1]].size();
    const bool changesHands = stage.mover != (i == 0 ? 0 : stages[i - 1].mover);
    std::vector<Band> bands(pairsAt(sides, stage));
    parallelFor(
        bands.size() < 100 ? nested(context) : context, bands.size(), [&](std::size_t pair, int worker) {
          BandSolver& solver = solvers[worker] ? *solvers[worker] : solvers[worker].emplace(own_->game());
          std::array places{pair / width, pair % width};
          const Index index = mover.layers[stage.left[stage.mover]][places[stage.mover]];
          mover.space.forEachStep(index, [&](const Part::Edge& edge, Index next) {
            places[stage.mover] = mover.places[next];
            solver.link(edge.slot, edge.gain, later[places[0] * laterWidth + places[1]]);
          });
          bands[pair] = solver.solve(mover.space.state(index));
          if (changesHands) bands[pair] = bands[pair].mirrored();
          meter.add();
        });
    later = std::move(bands);
  }
  const Stage& first = stages.front();
  const std::size_t width = sides[1].layers[first.left[1]].size();
  afterFirst_.resize(own_->size());
  for (const Index index : sides[0].layers[first.left[0]]) {
    afterFirst_[index] =
        std::move(later[sides[0].places[index] * width + sides[1].places[other.find(other.root())]]);
  }
}

void Duel::appraise(const State& state, int score, std::span<const Step> steps,
                    std::span<float> worth) const {
  std::vector<Index> indexes(steps.size());
  own_->findAll(state, steps, indexes);
  for (std::size_t i = 0; i < steps.size(); ++i)
    worth[i] = afterFirst_[indexes[i]].at(otherScore_ - score - steps[i].gain);
}

}  // namespace yatz
