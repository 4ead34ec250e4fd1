#include "solver/learn/samples.hpp"

#include "solver/turn/endings.hpp"
#include "solver/turn/play_turn.hpp"

namespace yatz {
namespace {

Sample sampleOf(const Estimate& estimate, const State& state, float toCome) {
  const SheetInputs inputs = estimate.describe(state);
  return {inputs, toCome - estimate.baseline(inputs, turnsLeft(estimate.game->rules(), state))};
}

}  // namespace

GameSamples samplesFromPlay(const Estimate& estimate, TurnValues& turn, Random& random, bool explores) {
  constexpr float kTrace = 0.7F;
  constexpr double kExploration = 0.04;
  const std::vector<PlayedTurn> game = selfPlay(estimate, turn, random, explores ? kExploration : 0);
  const std::vector<float> toCome = hindsight(game, kTrace);
  std::vector<Sample> samples;
  samples.reserve(game.size());
  for (std::size_t i = 0; i < game.size(); ++i)
    samples.push_back(sampleOf(estimate, game[i].state, toCome[i]));
  return {std::move(samples), hindsight(game, 1).front()};
}

GameSamples samplesFromTable(const Estimate& estimate, const Averages& exact, TurnValues& turn,
                             Random& random, bool explores) {
  constexpr int kSamplesPerTurn = 96;
  constexpr double kExploration = 0.2;
  const Game& game = *estimate.game;
  State state = game.start();
  std::vector<Sample> samples;
  double score = exact.toCome(state);
  std::vector<float> worth;
  for (int left = turnsLeft(game.rules(), state); left > 0; --left) {
    turn.solve(state, 0, estimate);
    const std::span<const Step> steps = turn.steps();
    worth.resize(steps.size());
    exact.appraise(state, 0, steps, worth);
    const float par = exact.toCome(state);
    const Endings endings = endingsOf(turn);
    for (std::size_t i = 0; i < steps.size(); ++i) score += endings[steps[i].slot] * (worth[i] - par);

    for (int sample = 0; sample < kSamplesPerTurn && left > 1; ++sample) {
      // Draw two ways to end the turn, and learn from the one whose worth is nearer to `par`, the value
      // before the turn. Play seldom ends far from that, so errors there matter less.
      const std::array two{random.below(steps.size()), random.below(steps.size())};
      const std::size_t i = std::abs(worth[two[0]] - par) < std::abs(worth[two[1]] - par) ? two[0] : two[1];
      samples.push_back(
          sampleOf(estimate, game.after(state, steps[i]), worth[i] - static_cast<float>(steps[i].gain)));
    }
    auto [roll, cell] = playTurn(turn, random);
    if (explores && random.uniform() < kExploration) cell = steps[random.below(steps.size())].cell;
    advance(game.rules(), state, cell, effectOf(game.rules(), state, cell, roll).filling);
  }
  return {std::move(samples), static_cast<float>(score)};
}

}  // namespace yatz
