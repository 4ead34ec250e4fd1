#include "solver/stats/forward_sweep.hpp"

#include <Eigen/Core>
#include <limits>
#include <numeric>

namespace yatz {
namespace {

constexpr std::size_t kStatesPerBatch = 128;

struct Reached {
  Index index = 0;
  int first = 0;
  Eigen::ArrayXd chances;
  /// The chance of reaching this state with no points yet from an extra Yahtzee.
  double plain = 1;
};

struct Flow {
  std::uint32_t from;  // a place in the frontier
  std::uint32_t to;    // an Index
  std::int32_t gain;
  bool earnsExtra;
  double chance;
};

/// What one turn from each of some states adds to the result. Batches are summed in a fixed order, so the
/// rounding is the same with any number of threads.
struct Batch {
  std::vector<Flow> flows;
  Statistics totals;
};

Statistics emptyTotals(const Ruleset& rules) {
  Statistics totals;
  totals.boxes.resize(rules.cells().size());
  totals.upperBonus.resize(rules.columns().size());
  totals.extras = Statistics::ExtraYahtzees();
  return totals;
}

class ForwardSweep {
 public:
  ForwardSweep(const StateSpace& space, const Sources& sources, const Strategy& strategy,
               const Context& context)
      : space_(space), rules_(space.game().rules()), context_(context) {
    for (int worker = 0; worker < threadCount(context); ++worker)
      policies_.push_back(policyFor(strategy, sources));
  }

  Statistics run() {
    Statistics totals = emptyTotals(rules_);
    frontier_ = {{space_.find(space_.root()), 0, Eigen::ArrayXd::Ones(1)}};
    Meter meter(context_, Progress::Task::counting, space_.size());
    Index counted = 0;
    for (int turns = turnsLeft(rules_, space_.root()); turns > 0; --turns) {
      std::vector<Batch> batches((frontier_.size() + kStatesPerBatch - 1) / kStatesPerBatch,
                                 {{}, emptyTotals(rules_)});
      parallelFor(context_, batches.size(), [&](std::size_t batch, int worker) {
        const std::size_t end = std::min(frontier_.size(), (batch + 1) * kStatesPerBatch);
        for (std::size_t i = batch * kStatesPerBatch; i < end; ++i)
          follow(*policies_[worker], i, batches[batch]);
        meter.add(end - batch * kStatesPerBatch);
      });
      counted += frontier_.size();
      for (const Batch& batch : batches) addTo(totals, batch.totals);
      advance(batches);
    }
    meter.add(space_.size() - counted);
    // A game may end in several states, which differ in how many extra Yahtzees could still earn points.
    std::vector<Flow> last;
    for (std::uint32_t i = 0; i < frontier_.size(); ++i) last.push_back({i, 0, 0, false, 1});
    const Reached end = gather(last);
    totals.scores = {end.first, {end.chances.begin(), end.chances.end()}};
    return totals;
  }

 private:
  static void addTo(Statistics& totals, const Statistics& more) {
    for (std::size_t i = 0; i < totals.boxes.size(); ++i) {
      totals.boxes[i].mean += more.boxes[i].mean;
      totals.boxes[i].zero += more.boxes[i].zero;
    }
    for (std::size_t i = 0; i < totals.upperBonus.size(); ++i) totals.upperBonus[i] += more.upperBonus[i];
    totals.extras->mean += more.extras->mean;
    totals.extras->any += more.extras->any;
    totals.extras->weighted += more.extras->weighted;
  }

  void follow(Policy& policy, std::uint32_t place, Batch& batch) const {
    const State state = space_.state(frontier_[place].index);
    const double reached = frontier_[place].chances.sum();
    const auto [steps, endings] = policy.turnFrom(state);
    static thread_local std::vector<Index> next;
    next.resize(steps.size());
    space_.findAll(state, steps, next);
    for (std::size_t i = 0; i < next.size(); ++i) {
      const Step& step = steps[i];
      const double chance = endings[step.slot];
      if (chance == 0) continue;
      const bool earnsExtra = space_.game().earnsExtra(step.slot);
      batch.flows.push_back({place, static_cast<std::uint32_t>(next[i]), step.gain, earnsExtra, chance});
      if (earnsExtra) {
        batch.totals.extras->mean += reached * chance;
        batch.totals.extras->weighted += reached * chance * space_.game().multiplier(step.cell.column);
        batch.totals.extras->any += frontier_[place].plain * chance;
      }
      Statistics::BoxResult& box =
          batch.totals.boxes[step.cell.column * rules_.boxes().size() + step.cell.box];
      box.mean += reached * chance * step.points;
      if (step.points == 0) box.zero += reached * chance;
      if (step.reachesBonus) batch.totals.upperBonus[step.cell.column] += reached * chance;
    }
  }

  /// Sorts the flows by where they lead, so that each new state is one thread's work.
  void advance(std::vector<Batch>& batches) {
    std::vector<std::uint32_t> ends(space_.size() + 1);
    for (const Batch& batch : batches) {
      for (const Flow& flow : batch.flows) ++ends[flow.to + 1];
    }
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    flows_.resize(ends.back());
    for (Batch& batch : batches) {
      for (const Flow& flow : std::vector(std::move(batch.flows))) flows_[ends[flow.to]++] = flow;
    }
    std::vector<std::span<const Flow>> arrivals;
    for (std::size_t first = 0; first < flows_.size(); first += arrivals.back().size()) {
      arrivals.emplace_back(&flows_[first], ends[flows_[first].to] - first);
    }
    std::vector<Reached> next(arrivals.size());
    parallelFor(context_, next.size(), [&](std::size_t i, int /*worker*/) { next[i] = gather(arrivals[i]); });
    std::erase_if(next, [](const Reached& state) { return state.chances.size() == 0; });
    frontier_ = std::move(next);
  }

  Reached gather(std::span<const Flow> flows) const {
    int first = std::numeric_limits<int>::max();
    int end = std::numeric_limits<int>::min();
    for (const Flow& flow : flows) {
      const Reached& from = frontier_[flow.from];
      first = std::min(first, from.first + flow.gain);
      end = std::max(end, from.first + flow.gain + static_cast<int>(from.chances.size()));
    }
    Eigen::ArrayXd sum = Eigen::ArrayXd::Zero(end - first);
    double plain = 0;
    for (const Flow& flow : flows) {
      const Reached& from = frontier_[flow.from];
      plain += flow.earnsExtra ? 0 : flow.chance * from.plain;
      double* const into = &sum[from.first + flow.gain - first];
      const double* const chances = from.chances.data();
      const double share = flow.chance;
      const Eigen::Index count = from.chances.size();
#pragma GCC unroll 4
      for (Eigen::Index i = 0; i < count; ++i) into[i] += share * chances[i];
    }
    int low = 0;
    int high = end - first;
    while (low < high && sum[low] < kDroppedTail) ++low;
    while (low < high && sum[high - 1] < kDroppedTail) --high;
    return {flows.front().to, first + low, sum.segment(low, high - low), plain};
  }

  const StateSpace& space_;
  const Ruleset& rules_;
  const Context& context_;
  std::vector<std::unique_ptr<Policy>> policies_;
  std::vector<Reached> frontier_;
  std::vector<Flow> flows_;
};

}  // namespace

Statistics sweepForward(const StateSpace& space, const Sources& sources, const Strategy& strategy,
                        const Context& context) {
  return ForwardSweep(space, sources.forGamesFrom(space.root(), false, context), strategy, context).run();
}

}  // namespace yatz
