#include "solver/win/knot_outlook.hpp"

#include <climits>
#include <cmath>

#include "engine/text/spans.hpp"
#include "solver/platform/threads.hpp"
#include "solver/store/numbers.hpp"
#include "solver/win/knot_solver.hpp"

namespace yatz {
namespace {

constexpr float kOne = UINT16_MAX;
/// The only sample of a full sheet.
constexpr float kMet = 1;
constexpr std::size_t kStatesPerTask = 64;

/// Puts samples on a coarser grid. Each is shared among its new neighbours, which keeps the mean and the
/// variance. Returns the number of the first new sample.
int coarsen(int first, std::span<const float> chances, float step, float wider, std::vector<float>& result) {
  const auto placeOf = [&](std::size_t i) {
    return sampleAt(needAt(first + static_cast<int>(i), step) - step / 2, wider) + 0.5F;
  };
  const int begin = static_cast<int>(std::floor(placeOf(0))) - 1;
  result.assign(static_cast<int>(std::floor(placeOf(chances.size()))) + 3 - begin, 0);
  for (std::size_t i = 0; i <= chances.size(); ++i) {
    const float fall = (i == 0 ? 1 : chances[i - 1]) - (i == chances.size() ? 0 : chances[i]);
    const float place = placeOf(i) - static_cast<float>(begin);
    const auto below = std::clamp<std::size_t>(static_cast<std::size_t>(place), 1, result.size() - 3);
    const std::array<float, 4> weights = cubicWeights(place - static_cast<float>(below));
    for (std::size_t k = 0; k < weights.size(); ++k) result[below - 1 + k] += fall * weights[k];
  }
  for (float above = 1; float& chance : result) chance = above -= chance;
  return begin;
}

/// The chances of one task's states: padded floats for the next layer to read, and 16-bit copies to keep.
struct Pool {
  std::vector<float> padded;
  std::vector<std::uint16_t> kept;

  void keep(std::span<const float> chances) {
    kept.resize(kept.size() + chances.size());
    std::transform(chances.begin(), chances.end(), kept.end() - std::ssize(chances),
                   [](float chance) { return static_cast<std::uint16_t>(chance * kOne + 0.5F); });
  }
  void pad(std::span<const float> chances) {
    padded.insert(padded.end(), Samples::kPadding, 1);
    padded.insert(padded.end(), chances.begin(), chances.end());
    padded.insert(padded.end(), Samples::kPadding, 0);
  }
};

}  // namespace

KnotOutlook::KnotOutlook(KnotGrid grid, int fewestTurns, const Context& context)
    : grid_(std::move(grid)), entries_(grid_.strides.back()) {
  // Waking threads would take longer than a few states do.
  const Context used = entries_.size() < 2000 ? nested(context) : context;
  std::vector<std::optional<KnotSolver>> solvers(threadCount(used));
  std::vector<Samples> all(entries_.size());
  std::optional<KnotEdges> edges;
  std::vector<Pool> pools;
  std::vector<Pool> later;
  const int turns = grid_.space->turns();
  Meter meter(context, Progress::Task::solvingTargets, turns + 1);
  for (int left = 0; left <= turns; ++left, meter.add()) {
    const std::span<const std::uint32_t> layer = grid_.layers[left];
    const float step = grid_.steps[left];
    const float nextStep = grid_.steps[std::min(left + 1, turns)];
    if (left > 0 && (!edges || edges->step() != step)) edges.emplace(grid_, step);
    const std::size_t tasks = (layer.size() + kStatesPerTask - 1) / kStatesPerTask;
    const auto statesOf = [&](std::size_t task) {
      return layer.subspan(task * kStatesPerTask,
                           std::min(kStatesPerTask, layer.size() - task * kStatesPerTask));
    };
    std::swap(pools, later);
    pools.resize(std::max(tasks, pools.size()));
    parallelFor(used, tasks, [&](std::size_t task, int worker) {
      KnotSolver& solver = solvers[worker] ? *solvers[worker] : solvers[worker].emplace(grid_);
      Pool& pool = pools[task];
      pool.padded.clear();
      pool.kept.clear();
      std::vector<float> coarse;
      for (const Index index : statesOf(task)) {
        Samples& samples = all[index] =
            left == 0 ? Samples{&kMet, 0, 1, 0} : solver.solve(index, *edges, all);
        std::span chances(samples.chances, samples.size);
        if (left >= fewestTurns) {
          entries_[index] = {static_cast<std::uint32_t>(pool.kept.size()), samples.first,
                             static_cast<std::uint32_t>(samples.size), samples.mean};
          pool.keep(chances);
        }
        if (nextStep != step) {
          samples.first = coarsen(samples.first, chances, step, nextStep, coarse);
          chances = coarse;
        }
        samples.size = static_cast<int>(chances.size());
        pool.pad(chances);
      }
    });
    for (std::size_t task = 0; task < tasks; ++task) {
      const auto& [padded, kept] = pools[task];
      for (std::size_t place = Samples::kPadding; const Index index : statesOf(task)) {
        entries_[index].start += chances_.size();
        all[index].chances = &padded[place];
        place += all[index].size + 2 * Samples::kPadding;
      }
      chances_.insert(chances_.end(), kept.begin(), kept.end());
    }
  }
}

KnotOutlook::KnotOutlook(KnotGrid grid, const BlockFile& file)
    : grid_(std::move(grid)),
      entries_(numbersIn<Entry>(file, 0)),
      chances_(numbersIn<std::uint16_t>(file, 1)) {
  const auto isSound = [&](const Entry& entry) {
    constexpr int kFar = 1 << 20;
    return entry.start <= chances_.size() && entry.size <= chances_.size() - entry.start &&
           entry.first > -kFar && entry.first < kFar && std::isfinite(entry.mean);
  };
  if (entries_.size() != grid_.strides.back() || !allOf(entries_, isSound)) file.failDamaged();
}

std::vector<std::string> KnotOutlook::blocks() const { return {bytesOf(entries_), bytesOf(chances_)}; }

std::size_t KnotOutlook::bytes() const {
  return entries_.size() * sizeof(Entry) + chances_.size() * sizeof(std::uint16_t) + grid_.space->bytes();
}

void KnotOutlook::findCurve(const State& state, float mean, Curve& curve) const {
  static thread_local std::vector<std::pair<Index, float>> corners;
  corners.assign(1, {state[0].spare, 1});
  float surplus = 0;
  for (std::size_t part = 0; part < grid_.parts.size(); ++part) {
    const Part& whole = grid_.space->parts()[part];
    const Mix& mix = grid_.parts[part].mixes.at(whole.find(state));
    surplus += mix.surplus;
    for (std::size_t i = corners.size(); i-- > 0;) {
      const auto [index, weight] = corners[i];
      corners[i] = {index + mix.low * grid_.strides[part], weight * (1 - mix.share)};
      if (mix.share > 0) corners.emplace_back(index + mix.high * grid_.strides[part], weight * mix.share);
    }
  }
  int first = INT_MAX;
  int end = INT_MIN;
  for (const auto& [index, weight] : corners) {
    first = std::min(first, entries_[index].first - 2);
    end = std::max(end, entries_[index].first + static_cast<int>(entries_[index].size) + 2);
  }
  curve.chances.assign(end - first, 0);
  float own = 0;
  for (const auto& [index, weight] : corners) {
    const Entry& entry = entries_[index];
    const auto begin = static_cast<std::size_t>(entry.first - first);
    for (std::size_t i = 0; i < begin; ++i) curve.chances[i] += weight;
    for (std::size_t i = 0; i < entry.size; ++i)
      curve.chances[begin + i] += weight / kOne * static_cast<float>(chances_[entry.start + i]);
    own += weight * entry.mean;
  }
  // Thinning shifts the mean as it does the chances, so an exact mean corrects the curve. An estimated mean
  // would add more error than it removes.
  curve.step = grid_.steps[turnsLeft(grid_.space->game().rules(), state)];
  curve.first = needAt(first, curve.step) + (grid_.hasExactValues ? mean - own : surplus);
  // Real play can aim for scores between two samples, which the grid misses. Add about what that is worth.
  constexpr float kUnseenPerPoint = 0.08F;
  curve.first += kUnseenPerPoint * (curve.step - 1);
}

}  // namespace yatz
