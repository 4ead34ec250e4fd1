#include "solver/play/strength.hpp"

#include <algorithm>
#include <numeric>

#include "engine/text/spans.hpp"
#include "engine/text/text.hpp"
#include "solver/play/careless_turn.hpp"
#include "solver/turn/play_turn.hpp"

namespace yatz {
namespace {

/// The carelessness of each level, in the order of kStrengthNames.
constexpr std::array kLevels{5.6, 1.16, 0.48, 0.0};
/// The values of carelessness at which a game's average is measured. Between them it is taken to be linear.
constexpr std::array kMeasured{0.0, 0.15, 0.3, 0.5, 0.7, 0.85, 1.0,  1.15, 1.3,
                               1.6, 2.5,  4.0, 6.0, 9.0, 12.0, 18.0, 60.0};
constexpr int kTrialTurns = 10'000;
/// Fewer trial turns where values are estimates, since each takes far longer.
constexpr int kEstimatedTrialTurns = 2500;

struct TrialMean {
  double points = 0;
  static std::size_t bytes() { return sizeof(TrialMean); }
};

/// A game's score less its luck. That has the score's mean, and far less noise.
double scoreLessLuck(const Sources& sources, Sheet sheet, double carelessness, Random random) {
  TurnValues turn(sources.game());
  CarelessTurn careless(sources.game(), carelessness);
  double luck = 0;
  while (sheet.turnsLeft() > 0) {
    const State state = stateOf(sheet);
    turn.solve(state, 0, *sources.averageValues(state));
    careless.follow(turn);
    double before = turn.start();
    const FinalRoll last = playTurnBy(turn.rolls(), sheet.rules()->cup(), random, [&](const Roll& roll) {
      const Move move = careless.choose(roll, random);
      luck += turn.ofMove(roll, turn.best(roll)) - std::exchange(before, turn.ofMove(roll, move));
      return move;
    });
    score(sheet, last.cell, last.roll);
  }
  return sheet.score() - luck;
}

double measuredMean(Store& store, const Rules& rules, std::size_t place, const Context& context) {
  const Sheet empty(rules);
  if (place == 0) return Analysis(store, {empty}, context).advice(std::nullopt).expected;
  const auto measure = [&] {
    Context inner = nested(context);
    inner.endgameStates = kSampledEndgameStates;
    const Sources sources = Sources(store, rules, context).forGamesFrom(stateOf(empty), false, inner);
    std::vector<double> scores((sources.keptValues() != nullptr ? kTrialTurns : kEstimatedTrialTurns) /
                               rules->cells().size());
    parallelFor(context, scores.size(), [&](std::size_t game, int /*worker*/) {
      scores[game] = scoreLessLuck(sources, empty, kMeasured.at(place), Random(1, game));
    });
    return std::make_shared<const TrialMean>(
        TrialMean{std::accumulate(scores.begin(), scores.end(), 0.0) / static_cast<double>(scores.size())});
  };
  // A hurried call may rest on rougher values, so its figure is kept apart.
  return store.shelf(rules)
      ->obtain(Key<TrialMean>{2 * place + (context.hurried ? 1 : 0)}, context, measure)
      ->points;
}

}  // namespace

Strength strengthFor(Store& store, const Rules& rules, const std::string& name, const std::string& field,
                     const Context& context) {
  if (const auto* level = std::find(kStrengthNames.begin(), kStrengthNames.end(), name);
      level != kStrengthNames.end())
    return {name, kLevels.at(level - kStrengthNames.begin())};
  const int wanted = parseWhole(name).value();
  const auto mean = [&](std::size_t place) { return measuredMean(store, rules, place, context); };
  std::size_t above = 0;
  std::size_t below = kMeasured.size() - 1;
  const auto most = std::lround(mean(above));
  if (wanted == most) return {name};
  while (wanted < most && below - above > 1) {
    const std::size_t middle = (above + below) / 2;
    (mean(middle) >= wanted ? above : below) = middle;
  }
  if (wanted > most || wanted < mean(below)) {
    throw InputError(field, Message(ErrorCode::badValue, "error.strength_range",
                                    {{"text", wanted},
                                     {"least", std::lround(std::ceil(mean(kMeasured.size() - 1)))},
                                     {"most", most}}));
  }
  const double share =
      std::clamp((mean(above) - wanted) / std::max(mean(above) - mean(below), 1e-9), 0.0, 1.0);
  return {name, std::lerp(kMeasured.at(above), kMeasured.at(below), share)};
}

const RankedMove& chooseMove(const Analysis& analysis, const Advice& advice, const Roll& roll,
                             const Strength& strength, Random& random) {
  if (strength.isPerfect()) return advice.moves.front();
  CarelessTurn careless(analysis.average().game(), strength.carelessness);
  careless.follow(analysis.average());
  const Move move = careless.choose(roll, random);
  return *firstOf(advice.moves, [&](const RankedMove& ranked) { return ranked.move == move; });
}

}  // namespace yatz
