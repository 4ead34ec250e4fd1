// The strategy that `stats` and `simulate` follow, what it loses against best play, and simulations.
#pragma once

#include <functional>
#include "service/methods/fields.hpp"
#include "solver/results/simulation.hpp"
#include "solver/results/statistics.hpp"
#include "solver/results/strategy.hpp"

namespace yatz {

/// The request's `strategy`: a computer's strength, a card, or `card` for the one that `guide` gives. Best
/// play if it has none. Throws InputError.
Strategy readStrategy(const Call& call, const Rules& rules, const JsonView& request);

/// "a card of 8 rules"
std::string strategyText(const Words& words, const Strategy& strategy);

/// A strategy's means: of the final score, and of each cell.
struct Means {
  double score = 0;
  std::vector<double> cells;
  bool exact = true;
};

/// Adds to the lesson what the strategy loses against best play from the same sheet, in all and by box.
void addLosses(Lesson& lesson, const Call& call, const Sheet& sheet, const Means& means);

inline constexpr std::uint64_t kUsualGames = 10'000;

std::string csvHeader(const Ruleset& rules, bool hasOpponent);

struct SimulationOptions {
  /// Ignore trained weights from here on, to show what they add.
  bool untrained = false;
  /// Takes a header, then a row for each game.
  std::function<void(std::string_view)> csv = nullptr;
  /// List each game's score in the JSON.
  bool listsScores = false;
};

/// Throws InputError.
Lesson simulationLesson(const Call& call, const Simulation& simulation, const SimulationOptions& options);

}  // namespace yatz
