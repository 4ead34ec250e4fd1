// What several reviews say of each player.
#pragma once

#include <span>

#include "solver/results/lapse.hpp"
#include "solver/results/standings.hpp"

namespace yatz {

template <class Kind>
struct Habit {
  Kind kind{};
  int count = 0;
  double loss = 0;
  /// The costliest such decision, and the index of the review that holds it.
  const Decision* example = nullptr;
  std::size_t game = 0;
};

/// One player's decisions in one game. Those made with help are only counted.
struct GameEffort {
  std::size_t game = 0;
  std::string date;
  /// Played from an empty sheet to a full one.
  bool isWhole = false;
  int decisions = 0;
  int helped = 0;
  double error = 0;
  /// The player's place among the review's players.
  std::size_t seat = 0;
};

/// One player's games of one ruleset. Games recorded with their keeps and games without go in separate
/// entries.
struct PlayerHabits {
  std::string name;
  Rules rules;
  bool hasKeeps = false;
  bool exact = true;
  /// By date, if all have one.
  std::vector<GameEffort> games = {};
  /// Mistakes made more than once, by broad kind, the costliest first.
  std::vector<Habit<Misplay>> misplays = {};
  /// Repeated mistakes by narrow kind, the costliest first; then those made only once.
  std::vector<Habit<Lapse>> lapses = {};

  /// The games that averages use: whole games with an unhelped decision, or partial ones if there are none.
  std::vector<GameEffort> counted() const;
  double errorPerDecision() const;
  /// How many whole games the unhelped decisions amount to; at least 1. A partial or helped game counts in
  /// part.
  double gamesWorth = 0;
  /// The points lost in a whole game without help. If there is no such game, it is worked out from `counted`.
  double errorPerGame = 0;
  Skill skill = {};
};

/// Players are matched by name, whatever its case and accents. The result points into the reviews.
std::vector<PlayerHabits> habitsOf(std::span<const Review> reviews);

}  // namespace yatz
