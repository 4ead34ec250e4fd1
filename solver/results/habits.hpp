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
  /// The costliest, and the review that holds it.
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
  /// Its place among the review's players.
  std::size_t seat = 0;
};

/// Only games that are alike are taken together: of one ruleset, and with or without their keeps.
struct PlayerHabits {
  std::string name;
  Rules rules;
  bool hasKeeps = false;
  bool exact = true;
  /// By date, if all have one.
  std::vector<GameEffort> games = {};
  /// Mistakes made more than once, by broad kind, the costliest first.
  std::vector<Habit<Misplay>> misplays = {};
  /// The same by narrow kind, and then those made once.
  std::vector<Habit<Lapse>> lapses = {};

  /// The games that averages rest on: whole ones with a decision made alone, or else such fragments.
  std::vector<GameEffort> counted() const;
  double errorPerDecision() const;
  /// How many games the decisions made alone come to, counting a fragment or a helped game in part. At
  /// least 1.
  double gamesWorth = 0;
  /// For a whole game with no help. Where there is none, it is for those counted.
  double errorPerGame = 0;
  Skill skill = {};
};

/// Players are matched by name, whatever its case and accents. The result points into the reviews.
std::vector<PlayerHabits> habitsOf(std::span<const Review> reviews);

}  // namespace yatz
