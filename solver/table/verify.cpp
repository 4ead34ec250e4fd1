#include "solver/table/verify.hpp"

#include "solver/platform/threads.hpp"
#include "solver/table/checker.hpp"

namespace yatz {
namespace {

struct Recomputed {
  double value = 0;
  /// The largest absolute value in the turn. A float's rounding grows with it.
  double largest = 0;
};

/// The value of a state, from the stored values of those that follow it.
template <class Stored>
Recomputed recompute(const Checker& checker, const StateSpace& space, Index index, const Stored& stored) {
  const State state = space.state(index);
  Recomputed result;
  if (turnsLeft(space.game().rules(), state) == 0) return result;
  result.value = checker.valueOf(state, [&](const State& next, int gain) {
    const double toCome = stored(space.find(next));
    result.largest = std::max(result.largest, std::abs(gain) + std::abs(toCome));
    return gain + toCome;
  });
  return result;
}

}  // namespace

Verdict verify(const ExactValues& table, Index most, const Context& context) {
  const Checker checker(table.space().game());
  const Index states = table.space().size();
  Verdict verdict{std::min(states, most)};
  constexpr Index kBatch = 256;
  std::mutex mutex;
  Meter meter(context, Progress::Task::verifying, verdict.checked);
  parallelFor(context, (verdict.checked + kBatch - 1) / kBatch, [&](std::size_t batch, int /*worker*/) {
    for (Index i = batch * kBatch; i < std::min(verdict.checked, (batch + 1) * kBatch); ++i) {
      // One state from each equal stretch of the indexes, at a varying place: a fixed stride could meet only
      // some of a part's digits.
      const Index stretch = states / verdict.checked;
      Index index =
          states - 1 - (i * stretch + i * (states % verdict.checked) / verdict.checked + i * i % stretch);
      while (!table.space().isReachable(index)) index -= (index % table.space().stocks() + 1) / 2;
      const auto [value, largest] =
          recompute(checker, table.space(), index, [&](Index next) { return table.at(next); });
      const double difference = std::abs(table.at(index) - value);
      const std::lock_guard lock(mutex);
      verdict.worst = std::max(verdict.worst, difference);
      // Both sides were solved in floats, and rounded by up to half of 1 / kPartsPerPoint.
      if (difference > 1 / kPartsPerPoint + 2e-5 + 1e-6 * largest) ++verdict.failures;
      meter.add();
    }
  });
  return verdict;
}

std::vector<double> solveInDoubles(const StateSpace& space) {
  std::vector<double> values(space.size());
  const Checker checker(space.game());
  const auto solved = [&](Index index) { return values[index]; };
  for (Index index = 0; index < space.size(); ++index)
    values[index] = space.isReachable(index) ? recompute(checker, space, index, solved).value : 0;
  return values;
}

}  // namespace yatz
