// Chooses where the chances of reaching a target, or of winning, come from.
#pragma once

#include "solver/store/store.hpp"
#include "solver/values.hpp"
#include "solver/win/chance_table.hpp"

namespace yatz {

struct Standing {
  State state{};
  int score = 0;
};

/// A target, or else at least one opponent.
struct Goal {
  std::optional<int> target;
  std::vector<Standing> opponents;
};

/// Chances for the turn of a player who has an open box. They hold for that turn alone.
SharedValues chanceValues(Store& store, Shelf& shelf, const Standing& own, const Goal& goal,
                          const Context& context);

struct Chance {
  double value = 0;
  bool exact = true;
};

/// The chance of a player whose sheet is full.
Chance settledChance(Store& store, Shelf& shelf, const Standing& own, const Goal& goal,
                     const Context& context);

/// The cache's name for a game's chances.
std::string chancesKind(int sharers);

/// Whether the game is small enough for yatz to solve its whole target table when it needs to.
bool solvesWholeTargets(Shelf& shelf);

}  // namespace yatz
