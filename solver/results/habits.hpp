// What several reviews say of each player.
#pragma once

#include <span>

#include "solver/results/review.hpp"

namespace yatz {

struct Habit {
  Fault fault = Fault::keptOthers;
  int count = 0;
  double loss = 0;
};

struct PlayerHabits {
  std::string name;
  /// For each review: nothing where the player has no judged decision in it.
  std::vector<std::optional<double>> errors;
  double errorPerGame = 0;
  /// Kinds of mistake made more than once, the costliest first.
  std::vector<Habit> habits = {};
};

/// Players are matched by name, whatever its case and accents.
std::vector<PlayerHabits> habitsOf(std::span<const Review> reviews);

}  // namespace yatz
