#include "solver/win/knot_solver.hpp"

#include <cmath>
#include <utility>

#include "solver/win/curve.hpp"

namespace yatz {
namespace {

/// Extrapolates the last chances towards `limit`, ever faster, which saves a pass of the kernel.
void extendTail(std::vector<float>& chances, float limit) {
  constexpr float kEnd = 1e-4F;
  constexpr float kSlowestFall = 0.7F;
  constexpr float kQuickening = 0.85F;
  float tail = std::abs(chances.back() - limit);
  float ratio = std::min(kSlowestFall, tail / std::max(std::abs(chances.rbegin()[1] - limit), kEnd));
  while ((tail *= ratio *= kQuickening) > kEnd) chances.push_back(std::abs(limit - tail));
}

}  // namespace

KnotEdges::KnotEdges(const KnotGrid& grid, float step) : step_(step) {
  const Game& game = grid.space->game();
  for (std::size_t part = 0; part < grid.parts.size(); ++part) {
    const ThinPart& thin = grid.parts[part];
    const auto add = [&](Knot knot, const Part::Edge& edge, Slot slot, int points) {
      const auto [low, high, share, surplus] = thin.mixes[edge.next];
      const float gain = static_cast<float>(points) + surplus;
      const float below = std::floor(-gain / step);
      const auto backTo = [&](Knot next) {
        return static_cast<std::int32_t>((knot - next) * grid.strides[part]);
      };
      Blend& blend = blends_.emplace_back(
          Blend{{}, {backTo(low), backTo(high)}, static_cast<int>(below) - 1, indexOf(slot), share, gain});
      const std::array<float, 4> cubic = cubicWeights(-gain / step - below);
      for (std::size_t i = 0; i < blend.weights.size(); ++i)
        blend.weights[i] = cubic[i % 4] * (i < 4 ? 1 - share : share);
    };
    std::vector<std::uint32_t>& starts = starts_.emplace_back(1, blends_.size());
    for (Knot knot = 0; knot < thin.digits.size(); ++knot) {
      const auto edges = grid.space->parts()[part].edges(thin.digits[knot]);
      for (const Part::Edge& edge : edges) add(knot, edge, edge.slot, edge.gain);
      starts.push_back(blends_.size());
      for (const Part::Edge& edge : game.rules().extraYahtzee() ? edges : edges.first(0)) {
        if (game.takesAlike(edge.slot))
          add(knot, edge, game.withExtra(edge.slot), edge.gain + game.extraGain(edge.slot));
      }
      starts.push_back(blends_.size());
    }
  }
}

void KnotSolver::findSources(const State& state, Index index, const KnotEdges& edges,
                             std::span<const Samples> all) {
  const TurnRules turn(game_.rules(), state);
  const auto addFrom = [&](Index from, bool earnsExtra) {
    for (int stock = 0; stock <= turn.stockAfter(turn.rerolls()); ++stock) {
      for (std::size_t part = 0; part < knots_.size(); ++part) {
        const std::span<const Blend> blends = edges.from(part, knots_[part], earnsExtra);
        if (!blends.empty()) sources_.push_back({blends, &all[from - state[0].spare + stock], part});
        for (const Blend& blend : blends)
          worths_.push_back(
              {blended_[worths_.size()].data(), &plan_.worth()[game_.leaving(Slot{blend.slot}, stock)]});
      }
    }
  };
  sources_.clear();
  worths_.clear();
  addFrom(index, false);
  if (!extraYahtzeeEarns(game_.rules(), state)) return;
  if (!extrasRunOut(game_.rules())) return addFrom(index, true);
  // The part that counts the extras is the last, and its knots are its digits.
  const Knot spent = grid_.space->parts().back().find(afterExtra(game_.rules(), state[0]));
  const Knot own = std::exchange(knots_.back(), spent);
  addFrom(index - (own - spent) * grid_.strides.rbegin()[1], true);
  knots_.back() = own;
}

/// A guess at this state's mean: a successor's mean, plus the fall in its part's value on the way there.
float KnotSolver::guessMean() const {
  const auto& [blends, here, part] = sources_.front();
  const std::int32_t back = blends.front().back[0];
  const ThinPart& thin = grid_.parts[part];
  const Knot next = knots_[part] - back / grid_.strides[part];
  return here[-back].mean + thin.values[thin.digits[knots_[part]]] - thin.values[thin.digits[next]];
}

TwiceLanes KnotSolver::play(int first, bool withMean) {
  WideRange range;
  range.least.fill(-kNever);
  range.most.fill(kNever);
  for (TwiceLanes* out = blended_.data(); const auto& [blends, here, part] : sources_)
    vectors().blend(blends, here, first, withMean, std::exchange(out, out + blends.size()), range);
  return plan_.playTwice(worths_, range);
}

Samples KnotSolver::solve(Index index, const KnotEdges& edges, std::span<const Samples> all) {
  const State state = grid_.stateOf(index, knots_);
  plan_.planFor(state);
  findSources(state, index, edges, all);
  // Start around the mean. Extend downwards, with the chances kept reversed, and then upwards, until the
  // tails are small.
  constexpr float kTail = 0.01F;
  // Scores have a longer tail upwards.
  constexpr int kSamplesBelow = kLanes - 2;
  int first = static_cast<int>(std::floor(guessMean() / edges.step())) - kSamplesBelow;
  int end = first + kTwiceLanes - 1;
  const TwiceLanes played = play(first, true);
  const float mean = played.back();
  chances_.assign(played.rbegin() + 1, played.rend());
  while (chances_.back() < 1 - kTail) {
    // Named, because g++ 12 at -O1 can misalign the temporary of an assignment.
    const TwiceLanes lower = play(first -= kTwiceLanes, false);
    chances_.insert(chances_.end(), lower.rbegin(), lower.rend());
  }
  extendTail(chances_, 1);
  first = end - static_cast<int>(chances_.size());
  std::reverse(chances_.begin(), chances_.end());
  while (chances_.back() > kTail) {
    const TwiceLanes higher = play(std::exchange(end, end + kTwiceLanes), false);
    chances_.insert(chances_.end(), higher.begin(), higher.end());
  }
  extendTail(chances_, 0);
  // The cubic overshoots at a sharp fall.
  for (float above = 1; float& chance : chances_) above = chance = std::clamp(chance, 0.0F, above);
  return {chances_.data(), first, static_cast<int>(chances_.size()), mean};
}

}  // namespace yatz
