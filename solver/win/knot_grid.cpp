// The small factors in this file are fitted to exact chances: benchmarks/target_loss.py measures them.
#include "solver/win/knot_grid.hpp"

#include <cmath>
#include <utility>

#include "engine/rules/filling.hpp"
#include "solver/store/numbers.hpp"
#include "solver/turn/turn_plan.hpp"
#include "solver/win/chance_table.hpp"

namespace yatz {
namespace {

/// Announcements, a sixth die and spare rolls all make a pass longer than the usual one.
double lengthOfPass(const StateSpace& space) {
  TurnPlan plan(space.game());
  plan.planFor(space.root());
  constexpr double kUsualKeeps = 420;
  return std::max(1.0, static_cast<double>(plan.keepCount()) / kUsualKeeps) * lengthOfTurn(space) *
         std::sqrt(space.game().effortOfDice());
}

/// The kernel passes that one state takes: one, or more if its curve has more samples than a pass has lanes.
double passesFor(double spread, double step) {
  constexpr double kSpreadsPerCurve = 6.3;
  return std::max(1.0, 0.2 + kSpreadsPerCurve * spread / step / kTwiceLanes);
}

KnotGrid gridOf(const SharedSpace& space, const Averages& average, double most) {
  KnotGrid grid{space, thinParts(*space, average, most), {Index(space->stocks())}, average.exact()};
  for (const ThinPart& part : grid.parts) grid.strides.push_back(grid.strides.back() * part.digits.size());
  return grid;
}

void addLayers(KnotGrid& grid) {
  const StateSpace& space = *grid.space;
  std::vector<std::uint8_t> open(space.stocks());
  for (std::size_t part = 0; part < grid.parts.size(); ++part) {
    const std::vector<std::uint8_t> lower = std::exchange(open, {});
    open.reserve(grid.strides[part + 1]);
    for (const Digit digit : grid.parts[part].digits) {
      const int own = space.parts()[part].openBoxes(digit);
      for (const int others : lower) open.push_back(others + own);
    }
  }
  grid.layers.resize(space.turns() + 1);
  for (std::uint32_t index = 0; index < open.size(); ++index) {
    if (space.stocks() == 1 || static_cast<int>(index % space.stocks()) < space.stocksWith(open[index]))
      grid.layers[open[index]].push_back(index);
  }
}

}  // namespace

/// With a large budget, states grow only with the root of `passes`, and the rest goes to finer samples.
double KnotGrid::mostStates(double passes, double sets) {
  return std::min(passes / 1.15, 2.1 * std::sqrt(passes * sets));
}

std::optional<KnotGrid> KnotGrid::within(double passes, double leastKnots, const SharedSpace& space,
                                         const Averages& average, const RiskGuesser& risks) {
  const double sets = StateSpace::leastCount(space->game(), space->root());
  // Longer passes reduce the budget only by the root of their length, so they cost some time and some
  // accuracy. The cap is there because a few sets of open boxes need no more.
  passes = std::min(passes / std::sqrt(lengthOfPass(*space)), 340 * std::pow(sets, 0.6) * space->stocks());
  const double most = mostStates(passes, sets);
  if (most < std::min(leastKnots * sets, space->count())) return std::nullopt;
  KnotGrid grid = gridOf(space, average, most);
  if (static_cast<double>(grid.strides.back()) > passes) return std::nullopt;
  addLayers(grid);

  const double spread = risks.spread(space->root());
  const double ordinary = risks.ordinarySpread(space->root());
  const double widest = std::max(1.0, ordinary / 2);
  // A rare large prize widens every curve. Allow more passes for it, or the samples would be too far apart
  // for the ordinary scores.
  passes *= std::max(1.0, spread / ordinary / 1.4);
  constexpr double kWidening = 1.05;
  for (int tries = 0; std::pow(kWidening, tries) <= widest; ++tries) {
    const double step = std::pow(kWidening, tries);
    double needed = 0;
    grid.steps.clear();
    for (const std::vector<std::uint32_t>& layer : grid.layers) {
      // Sample the last turns more finely: they have few states, and single points matter in them.
      const double share = static_cast<double>(grid.steps.size()) / space->turns();
      const double own = std::max(1.0, step * std::min(1.0, std::pow(2 * share, 1.5)));
      grid.steps.push_back(static_cast<float>(own));
      needed += static_cast<double>(layer.size()) * passesFor(spread * std::sqrt(share), own);
    }
    if (needed <= passes) return grid;
  }
  return std::nullopt;
}

std::uint64_t KnotGrid::signature() const {
  std::string bytes = bytesOf(steps);
  for (const ThinPart& part : parts) bytes += bytesOf(part.digits) + bytesOf(part.values);
  return checksum(bytes);
}

State KnotGrid::stateOf(Index index, std::vector<Knot>& knots) const {
  State state = space->finished();
  auto rest = static_cast<std::uint32_t>(index);
  const auto take = [&](std::size_t base) {
    return std::exchange(rest, rest / static_cast<std::uint32_t>(base)) % static_cast<std::uint32_t>(base);
  };
  state[0].spare = take(strides[0]);
  knots.resize(parts.size());
  for (std::size_t i = 0; i < parts.size(); ++i) {
    knots[i] = take(parts[i].digits.size());
    space->parts()[i].addTo(state, parts[i].digits[knots[i]]);
  }
  return state;
}

}  // namespace yatz
