#include "solver/win/variance.hpp"

#include <cmath>

#include "engine/notation/ruleset_json.hpp"
#include "engine/rules/extent.hpp"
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

struct BoxVariances {
  explicit BoxVariances(const Ruleset& rules) {
    const Game game(oneColumn(rules));
    TurnValues turn(game);
    for (const BoxId box : rules.derived().all) {
      turn.solve({ColumnState{rules.derived().all - BoxSet::of(box)}}, 0, PointsAlone());
      const Endings endings = endingsOf(turn);
      for (const Step& step : turn.steps())
        byBox[box] += endings[step.slot] * std::pow(turn.ofSlot(step.slot) - turn.start(), 2);
    }
  }
  std::size_t bytes() const { return sizeof byBox; }

  std::array<double, kMaxBoxes> byBox{};
};

}  // namespace

double varianceToCome(Shelf& shelf, const State& state, const Context& context) {
  const Ruleset& rules = shelf.rules();
  const auto boxes =
      shelf.obtain(Key<BoxVariances>(), context, [&] { return std::make_shared<const BoxVariances>(rules); });
  double total = 0;
  for (ColumnId column = 0; column < std::ssize(rules.columns()); ++column) {
    const BoxSet open = rules.derived().all - state[column].filled;
    double variance = couplingVariance(rules, state[column]);
    for (const BoxId box : open) variance += boxes->byBox[box];
    total += variance * std::pow(rules.columns()[column].multiplier, 2);
  }
  return total;
}

}  // namespace yatz
