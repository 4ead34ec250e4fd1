#include "solver/duel/verify_duel.hpp"

#include <map>

#include "solver/platform/threads.hpp"
#include "solver/table/checker.hpp"

namespace yatz {
namespace {

/// The largest difference between a pair's stored chances and those that the next stage gives.
double differenceAt(const DuelTable& table, const Checker& checker, std::size_t number, std::uint64_t pair) {
  const DuelStage& stage = table.layout().stages()[number];
  const StateSpace& space = stage.moverSide->space();
  const Index mover = stage.movers()[pair / stage.waiters().size()];
  const Index waiter = stage.waiters()[pair % stage.waiters().size()];
  const State state = space.state(mover);
  std::map<Index, Band> replies;
  const auto chanceAt = [&](int trailing) -> double {
    if (stage.left == TurnsLeft()) return trailing == 0 ? 0.5 : trailing < 0 ? 1 : 0;
    const auto worth = [&](const State& next, int gain) {
      const auto [reply, isNew] = replies.try_emplace(space.indexOfKnown(next));
      if (isNew) reply->second = table.band(number + 1, waiter, reply->first);
      return 1.0 - reply->second.at(gain - trailing);
    };
    return stage.left.mover == 0 ? worth(state, 0)
                                 : checker.valueOf(state, worth, space.game().servedChance() > 0);
  };
  // A chance never rises with the need, so one need beyond each end of the band stands for all the others.
  const Band stored = table.band(number, mover, waiter);
  double worst = 0;
  for (int need = stored.first() - 1; need <= stored.first() + stored.size(); ++need)
    worst = std::max(worst, std::abs(stored.at(need) - chanceAt(need)));
  return worst;
}

}  // namespace

Verdict verify(const DuelTable& table, std::uint64_t mostOfStage, const Context& context) {
  const std::span<const DuelStage> stages = table.layout().stages();
  const Checker checker(table.layout().game());
  Verdict verdict;
  for (const DuelStage& stage : stages) verdict.checked += std::min(stage.pairs(), mostOfStage);
  Meter meter(context, Progress::Task::verifying, verdict.checked);
  std::mutex mutex;
  for (std::size_t number = 0; number < stages.size(); ++number) {
    const std::uint64_t pairs = stages[number].pairs();
    const std::uint64_t count = std::min(pairs, mostOfStage);
    parallelFor(context, count, [&](std::size_t i, int /*worker*/) {
      // One from each equal stretch of the stage, at a varying place.
      const std::uint64_t first = i * (pairs / count) + std::min<std::uint64_t>(i, pairs % count);
      const double difference =
          differenceAt(table, checker, number, first + (i * kMixer >> 16) % (pairs / count));
      const std::lock_guard lock(mutex);
      verdict.worst = std::max(verdict.worst, difference);
      // Allow for rounding to a multiple of 1 / kCertain, and a little for floats.
      if (difference > 0.5 / kCertain + 5e-6) ++verdict.failures;
      meter.add();
    });
  }
  return verdict;
}

}  // namespace yatz
