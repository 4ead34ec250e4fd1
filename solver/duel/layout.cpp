#include "solver/duel/layout.hpp"

#include <algorithm>
#include <numeric>

namespace yatz {

DuelSide::DuelSide(SharedSpace space)
    : space_(std::move(space)), layers_(space_->turns() + 1), places_(space_->size()) {
  for (Index index = 0; index < space_->size(); ++index) {
    std::vector<Index>& layer = layers_[space_->openBoxes(index, 0, space_->parts().size())];
    places_[index] = layer.size();
    if (space_->isReachable(index)) layer.push_back(index);
  }
}

std::vector<TurnsLeft> stagesFrom(TurnsLeft first) {
  std::vector stages{first};
  while (stages.back() != TurnsLeft())
    stages.push_back({stages.back().waiter, std::max(stages.back().mover - 1, 0)});
  return stages;
}

std::vector<double> pairsByStage(const StateSpace& first, const StateSpace& second) {
  std::vector<double> movers = first.countsByTurnsLeft();
  std::vector<double> waiters = second.countsByTurnsLeft();
  std::vector<double> pairs;
  for (const TurnsLeft left : stagesFrom({first.turns(), second.turns()})) {
    pairs.push_back(movers[left.mover] * waiters[left.waiter]);
    std::swap(movers, waiters);
  }
  return pairs;
}

std::size_t stripSizeFor(double pairs) {
  constexpr double kMostTiles = 1 << 22;
  constexpr std::size_t kLargest = 1 << 15;
  std::size_t size = 8;
  while (size < kLargest && pairs > kMostTiles * static_cast<double>(size * size)) size *= 2;
  return size;
}

DuelLayout::DuelLayout(const SharedSpace& first, const SharedSpace& second) {
  sides_[0] = std::make_shared<const DuelSide>(first);
  sides_[1] = first == second ? sides_[0] : std::make_shared<const DuelSide>(second);
  for (const TurnsLeft left : stagesFrom({first->turns(), second->turns()}))
    stages_.push_back({left, sides_[stages_.size() % 2].get(), sides_[1 - stages_.size() % 2].get()});
  const std::size_t stripSize = stripSizeFor(static_cast<double>(pairs()));
  std::size_t tiles = 0;
  std::for_each(stages_.rbegin(), stages_.rend(), [&](DuelStage& stage) {
    stage.stripSize = stripSize;
    stage.firstTile = tiles;
    tiles = stage.endTile();
  });
}

std::uint64_t DuelLayout::pairs() const {
  return std::accumulate(stages_.begin(), stages_.end(), std::uint64_t{0},
                         [](std::uint64_t sum, const DuelStage& stage) { return sum + stage.pairs(); });
}

std::optional<std::size_t> DuelLayout::stageOf(const State& mover, const State& waiter) const {
  const TurnsLeft left{turnsLeft(game().rules(), mover), turnsLeft(game().rules(), waiter)};
  for (std::size_t i = 0; i < stages_.size(); ++i) {
    const DuelStage& stage = stages_[i];
    if (stage.left == left && stage.moverSide->space().find(mover) != StateSpace::kAbsent &&
        stage.waiterSide->space().find(waiter) != StateSpace::kAbsent)
      return i;
  }
  return std::nullopt;
}

}  // namespace yatz
