#include "solver/play/simulation.hpp"

#include "solver/play/lockstep.hpp"

namespace yatz {
namespace {

struct Seats {
  std::unique_ptr<Policy> own;
  std::unique_ptr<Policy> opponent;
};

Standing standingOf(const Sheet& sheet) { return {stateOf(sheet), sheet.score()}; }

void playDuel(Seats& seats, PlayedGame& game, Random& random, bool opponentStarts) {
  Sheet other = game.sheet;
  seats.own->startGame();
  seats.opponent->startGame();
  const Ruleset& rules = *other.rules();
  // Whether the player was the first to be served a win. The sheets are still filled, for their scores.
  std::optional<bool> isServed;
  for (int turn = opponentStarts ? 1 : 0, end = turn + 2 * other.turnsLeft(); turn < end; ++turn) {
    const bool isOwn = turn % 2 == 0;
    if (!isServed && rules.servedWin() && winsIfServed(rules, Random(random).roll(rules.cup())))
      isServed = isOwn;
    const Goal goal{std::nullopt, {standingOf(other)}};
    isOwn ? seats.own->takeTurn(game.sheet, random, &goal) : seats.opponent->takeTurn(other, random, nullptr);
  }
  game.opponentScore = other.score();
  game.success = game.sheet.score() == other.score() ? 0.5 : game.sheet.score() > other.score() ? 1 : 0;
  if (isServed) game.success = *isServed ? 1 : 0;
}

void play(const Simulation& simulation, Seats& seats, std::uint64_t number, PlayedGame& game) {
  Random random(simulation.seed, number);
  game.sheet = simulation.start;
  if (simulation.duel) return playDuel(seats, game, random, number % 2 == 1);
  const Goal goal{simulation.target, {}};
  seats.own->playGame(game.sheet, random, simulation.target ? &goal : nullptr);
  if (simulation.target) game.success = game.sheet.score() >= *simulation.target ? 1 : 0;
}

/// Each thread takes a share of a wave of games.
void playInLockstep(const ExactValues& values, const Simulation& simulation, const Context& context,
                    const std::function<void(const PlayedGame&)>& take) {
  const std::uint64_t threads = threadCount(context);
  const std::uint64_t share =
      (std::min<std::uint64_t>(simulation.games, Lockstep::kMostGames) + threads - 1) / threads;
  std::vector<std::optional<Lockstep>> shares(threads);
  Meter meter(context, Progress::Task::playing, simulation.games * simulation.start.turnsLeft());
  PlayedGame game{simulation.start};
  for (std::uint64_t first = 0; first < simulation.games; first += share * threads) {
    const std::uint64_t left = simulation.games - first;
    const std::span wave = std::span(shares).first(std::min(threads, (left + share - 1) / share));
    parallelFor(context, wave.size(), [&](std::size_t i, int /*worker*/) {
      if (!wave[i]) wave[i].emplace(values, simulation.start, simulation.needsSheets);
      wave[i]->play(simulation.seed, first + i * share, std::min(share, left - i * share), context, meter);
    });
    for (const std::optional<Lockstep>& played : wave) {
      for (std::size_t i = 0; i < played->games(); ++i) {
        checkStop(context);
        game.score = played->score(i);
        if (simulation.needsSheets) played->finish(i, game.sheet);
        take(game);
      }
    }
  }
}

}  // namespace

void simulate(Store& store, const Simulation& simulation, const Context& context,
              const std::function<void(const PlayedGame&)>& take) {
  // On a sheet too large to solve, even the first turn has the simulation's own limit.
  Context first = context;
  const Sources sources(store, simulation.start.rules(), first);
  if (sources.shelf().prefersEstimate || !sources.solvesWhole())
    first.endgameStates = simulation.endgameStates.value_or(kQuickEndgameStates);
  playGames(sources, simulation, context, take);
}

void playGames(const Sources& atStart, const Simulation& simulation, const Context& context,
               const std::function<void(const PlayedGame&)>& take) {
  Context inner = nested(context);
  inner.endgameStates = simulation.endgameStates.value_or(kQuickEndgameStates);
  inner.solvesTargetTable = false;
  const bool hasGoal = simulation.target || simulation.duel;
  const bool isBest = isBestPlay(simulation.strategy);
  Sources sources = atStart.forGamesFrom(stateOf(simulation.start), hasGoal && isBest, inner);
  if (simulation.duel && isBest) sources.keepDuel();
  // Games in lockstep know only their states, which don't tell identical columns apart.
  if (isBest && !hasGoal && sources.keptValues() != nullptr &&
      !sources.keptValues()->space().hasMergedTwins())
    return playInLockstep(*sources.keptValues(), simulation, context, take);
  // A program answers one question at a time.
  const Context& playing = std::holds_alternative<Bot>(simulation.strategy) ? inner : context;

  constexpr std::uint64_t kWave = 2048;
  std::vector<PlayedGame> games(std::min(kWave, simulation.games), PlayedGame{simulation.start});
  std::vector<std::optional<Seats>> seats(threadCount(context));
  Meter meter(context, Progress::Task::playing, simulation.games);
  for (std::uint64_t first = 0; first < simulation.games; first += kWave) {
    const std::span wave = std::span(games).first(std::min(kWave, simulation.games - first));
    parallelFor(playing, wave.size(), [&](std::size_t i, int worker) {
      if (!seats[worker])
        seats[worker].emplace(Seats{policyFor(simulation.strategy, sources), policyFor(Strength(), sources)});
      play(simulation, *seats[worker], first + i, wave[i]);
      wave[i].score = wave[i].sheet.score();
      meter.add();
    });
    for (const PlayedGame& game : wave) take(game);
  }
}

}  // namespace yatz
