#include "solver/learn/self_play.hpp"

#include <cmath>

#include "solver/turn/play_turn.hpp"

namespace yatz {

std::vector<PlayedTurn> selfPlay(const Estimate& estimate, TurnValues& turn, Random& random,
                                 double exploration) {
  const Ruleset& rules = estimate.game->rules();
  std::vector<PlayedTurn> game;
  State state = estimate.game->start();
  while (game.size() < rules.cells().size()) {
    turn.solve(state, 0, estimate);
    auto [roll, cell] = playTurn(turn, random);
    const bool explored = random.uniform() < exploration;
    if (explored) cell = turn.steps()[random.below(turn.steps().size())].cell;
    const Effect effect = effectOf(rules, state, cell, roll);
    const float worth = turn.ofSlot(estimate.game->slotFor(state, cell, roll));
    game.push_back({state, turn.start(), worth - static_cast<float>(effect.gain), explored});
    advance(rules, state, cell, effect.filling);
  }
  return game;
}

std::vector<float> hindsight(std::span<const PlayedTurn> game, float trace) {
  std::vector<float> toCome(game.size() + 1);
  for (std::size_t i = game.size(); i-- > 0;) {
    toCome[i] =
        game[i].expectation + (game[i].explored ? 0 : trace * (toCome[i + 1] - game[i].estimateAfter));
  }
  return toCome;
}

std::vector<std::vector<float>> missedInGames(const Estimate& estimate, std::size_t games,
                                              const Context& context) {
  const std::size_t turns = estimate.game->rules().cells().size();
  std::vector<std::vector<float>> missed(games);
  Meter meter(context, Progress::Task::playing, games);
  parallelFor(context, games, [&](std::size_t number, int /*worker*/) {
    TurnValues turn(*estimate.game);
    Random random(0, number);
    const std::vector<PlayedTurn> game = selfPlay(estimate, turn, random, 0);
    missed[number] = hindsight(game, 1);
    for (std::size_t i = 0; i < turns; ++i) missed[number][i] -= estimate.toCome(game[i].state);
    meter.add();
  });
  return missed;
}

Calibration calibrate(Estimate& estimate, std::size_t games, const Context& context) {
  const std::size_t turns = estimate.game->rules().cells().size();
  double mean = 0;
  double square = 0;
  for (const std::vector<float>& game : missedInGames(estimate, games, context)) {
    mean += game.front() / static_cast<double>(games);
    square += game.front() * game.front() / static_cast<double>(games);
    for (std::size_t i = 0; i < turns; ++i)
      estimate.shortfall[turns - i] += game[i] / static_cast<float>(games);
  }
  estimate.signature =
      estimate.signature * kMixer + games * kMostSections + estimate.inputs.sections().size();
  return {estimate.toCome(estimate.game->start()),
          static_cast<float>(std::sqrt(std::max(square - mean * mean, 0.0)))};
}

}  // namespace yatz
