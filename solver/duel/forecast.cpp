#include "solver/duel/forecast.hpp"

#include <chrono>
#include <cmath>
#include <numeric>

#include "solver/duel/layout.hpp"
#include "solver/turn/turn_plan.hpp"
#include "solver/win/risks.hpp"

namespace yatz {
namespace {

// These are fitted to Yacht and Generala: docs/maintainers/duel.md says how well they hold.
/// A band's width, in rough standard deviations of the difference between the two scores to come.
constexpr double kSpreadsPerBand = 6;
constexpr double kBytesPerChance = 0.5;
/// For fetching a pass's successors, and for packing and unpacking its chances.
constexpr double kSecondsBesidePass = 0.5e-6;
constexpr double kProgramBytes = 20e6;

/// Times the kernel on a sheet with every other box open.
double secondsPerPass(const Game& game) {
  TurnPlan plan(game);
  plan.clear(TurnRules(game.rules(), game.start()));
  for (ColumnId column = 0; column < game.columns(); ++column) {
    BoxSet boxes;
    for (const BoxId box : game.nextBoxes(column, {})) {
      if (boxes.empty() || box % 2 == 0) boxes |= BoxSet::of(box);
    }
    plan.offer(column, boxes);
  }
  constexpr int kPasses = 100;
  std::array<double, 15> seconds{};
  for (double& each : seconds) {
    const auto start = std::chrono::steady_clock::now();
    Lanes chances;
    for (int pass = 0; pass < kPasses; ++pass) plan.play(kLanes, {&chances});
    each = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() / kPasses;
  }
  std::sort(seconds.begin(), seconds.end());
  return seconds[seconds.size() / 2] + kSecondsBesidePass;
}

}  // namespace

DuelForecast forecastDuel(const StateSpace& space, int processes) {
  const Game& game = space.game();
  const double spread = RiskGuesser(game).spread(space.root());
  const std::vector<TurnsLeft> stages = stagesFrom({space.turns(), space.turns()});
  const std::vector<double> pairs = pairsByStage(space, space);
  const std::vector<double> states = space.countsByTurnsLeft();

  DuelForecast forecast{std::accumulate(pairs.begin(), pairs.end(), 0.0)};
  const auto stripSize = static_cast<double>(stripSizeFor(forecast.pairs));
  double passes = 0;
  for (std::size_t i = 0; i < stages.size(); ++i) {
    // Each turn is taken to add as much variance as any other.
    const double turns = stages[i].mover + stages[i].waiter;
    const double width = kSpreadsPerBand * spread * std::sqrt(turns / space.turns());
    passes += pairs[i] * (width / kLanes + 1);
    const double bytes = pairs[i] * width * kBytesPerChance;
    forecast.disk += bytes;
    // A process holds its share of the stage, twice over while shares are exchanged, and one unpacked strip.
    const double strip = std::min(stripSize, states[stages[i].mover]) * states[stages[i].waiter];
    forecast.memory = std::max(forecast.memory, (processes == 1 ? 1.2 : 2) * bytes / processes +
                                                    strip * (width + 3 * kLanes) * sizeof(float));
  }
  forecast.memory += kProgramBytes + 2 * sizeof(Index) * space.count();
  forecast.seconds = passes * secondsPerPass(game);
  return forecast;
}

}  // namespace yatz
