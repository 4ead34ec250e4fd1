#include "solver/play/simulation.hpp"

#include <cmath>

#include "solver/advice/average_source.hpp"

namespace yatz {
namespace {

struct Seats {
  Player own;
  Player opponent;
};

Standing standingOf(const Sheet& sheet) { return {stateOf(sheet), sheet.score()}; }

void playDuel(Seats& seats, PlayedGame& game, Random& random, bool opponentStarts) {
  Sheet other = game.sheet;
  seats.own.startGame();
  seats.opponent.startGame();
  for (int turns = other.turnsLeft(); turns > 0; --turns) {
    if (opponentStarts) seats.opponent.takeTurn(other, random);
    const Goal goal{std::nullopt, {standingOf(other)}};
    seats.own.takeTurn(game.sheet, random, &goal);
    if (!opponentStarts) seats.opponent.takeTurn(other, random);
  }
  game.opponentScore = other.score();
  game.success = game.sheet.score() == other.score() ? 0.5 : game.sheet.score() > other.score() ? 1 : 0;
}

void play(const Simulation& simulation, Seats& seats, std::uint64_t number, PlayedGame& game) {
  Random random(simulation.seed, number);
  game.sheet = simulation.start;
  if (simulation.duel) return playDuel(seats, game, random, number % 2 == 1);
  const Goal goal{simulation.target, {}};
  seats.own.playGame(game.sheet, random, simulation.target ? &goal : nullptr);
  if (simulation.target) game.success = game.sheet.score() >= *simulation.target ? 1 : 0;
}

}  // namespace

void simulate(Store& store, const Simulation& simulation, const Context& context,
              const std::function<void(const PlayedGame&)>& take) {
  const std::shared_ptr<Shelf> shelf = store.shelf(simulation.start.rules());
  Context inner = nested(context);
  inner.endgameStates = simulation.endgameStates;
  inner.solvesTargetTable = false;
  // Whatever every game needs is solved first, on all threads and with its progress shown.
  if (simulation.start.turnsLeft() > 0) {
    Context first = context;
    if (shelf->prefersEstimate || !solvesWhole(*shelf)) first.endgameStates = simulation.endgameStates;
    const Standing start = standingOf(simulation.start);
    averageValues(store, *shelf, start.state, first);
    if (simulation.target || simulation.duel) chanceValues(store, *shelf, start, {0, {}}, first);
  }

  constexpr std::uint64_t kWave = 2048;
  std::vector<PlayedGame> games(std::min(kWave, simulation.games), PlayedGame{simulation.start});
  std::vector<std::optional<Seats>> seats(threadCount(context));
  Meter meter(context, Progress::Task::playing, simulation.games);
  for (std::uint64_t first = 0; first < simulation.games; first += kWave) {
    const std::span wave = std::span(games).first(std::min(kWave, simulation.games - first));
    parallelFor(context, wave.size(), [&](std::size_t i, int worker) {
      if (!seats[worker]) seats[worker].emplace(Seats{{store, *shelf, inner}, {store, *shelf, inner}});
      play(simulation, *seats[worker], first + i, wave[i]);
      meter.add();
    });
    for (const PlayedGame& game : wave) take(game);
  }
}

void Tally::add(double value) {
  const double step = value - mean_;
  mean_ += step / ++count_;
  squares_ += step * (value - mean_);
}

double Tally::sd() const { return count_ > 1 ? std::sqrt(squares_ / (count_ - 1)) : 0; }

double Tally::standardError() const { return count_ > 1 ? sd() / std::sqrt(count_) : 0; }

}  // namespace yatz
