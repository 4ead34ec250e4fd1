#include "solver/win/box_guesses.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/notation/ruleset_json.hpp"
#include "solver/turn/endings.hpp"

namespace yatz {
namespace {

struct PointsAlone final : Values {
  void appraise(const State& /*state*/, int /*score*/, std::span<const Step> steps,
                std::span<float> worth) const override {
    for (std::size_t i = 0; i < steps.size(); ++i) worth[i] = static_cast<float>(steps[i].gain);
  }
  Basis basis() const override { return Basis::solved; }
};

/// Points with their chances, ascending.
using Outcomes = std::vector<std::pair<int, double>>;

Outcomes playedAlone(TurnValues& turn, BoxId box) {
  const Ruleset& rules = turn.game().rules();
  ColumnState state{rules.derived().all - BoxSet::of(box)};
  state.gates = UINT8_MAX;
  turn.solve({state}, 0, PointsAlone());
  const Endings endings = endingsOf(turn);
  Outcomes outcomes;
  for (const Step& step : turn.steps()) {
    if (endings[step.slot] > 0)
      outcomes.emplace_back(step.points * rules.derived().weight[box], endings[step.slot]);
  }
  std::sort(outcomes.begin(), outcomes.end());
  return outcomes;
}

BoxGuess bestOf(double tries, const Outcomes& outcomes) {
  double once = 0;
  double always = 0;
  double mean = 0;
  double square = 0;
  double scores = 0;
  for (const auto& [points, chance] : outcomes) {
    const double before = std::exchange(always, std::pow(once += chance, tries));
    scores += points != 0 ? always - before : 0;
    mean += (always - before) * points;
    square += (always - before) * points * points;
  }
  return {static_cast<float>(mean), static_cast<float>(std::max(square - mean * mean, 0.0)),
          static_cast<float>(scores)};
}

/// A box is taken to get the best of some turns played for it alone: one turn, plus this share of the other
/// turns left. The share is fitted to exact chances. Columns compete for turns, and one that fills in order
/// gets little.
double shareOfTurns(const Ruleset& rules, const Column& column) {
  double multipliers = 0;
  for (const Column& each : rules.columns()) multipliers += each.multiplier;
  return (fillsInOrder(rules, column) ? 0.075 : 0.25) * column.multiplier *
         std::sqrt(rules.columns().size()) / multipliers;
}

}  // namespace

BoxGuesses::BoxGuesses(const Ruleset& rules) {
  for (const Column& column : rules.columns()) {
    if (const ColumnId twin = rules.derived().twin[columns_.size()]; twin < columns_.size()) {
      columns_.push_back(columns_[twin]);
      continue;
    }
    const Game lone(oneColumn(rules, takenBy(column) == Takes::firstRoll ? column : Column()));
    TurnValues turn(lone);
    const double share = shareOfTurns(rules, column);
    std::vector<ByBox>& byTurns = columns_.emplace_back(rules.cells().size() + 1);
    for (const BoxId box : rules.derived().all) {
      const Outcomes outcomes = playedAlone(turn, box);
      for (int left = 1; left < std::ssize(byTurns); ++left)
        byTurns[left][box] = bestOf(1 + share * (left - 1), outcomes);
    }
  }
}

}  // namespace yatz
