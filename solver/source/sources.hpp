// Finds the values that a turn is played by: a whole game's table, an exact endgame, or an estimate. It
// measures the work that each would take, and fetches the one that `chooseSource` picks.
#pragma once

#include "solver/duel/duel_table.hpp"
#include "solver/results/distribution.hpp"
#include "solver/source/chooser.hpp"
#include "solver/table/stored_table.hpp"
#include "solver/win/chance_table.hpp"
#include "solver/win/outlook.hpp"
#include "solver/win/risks.hpp"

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

struct Chance {
  double value = 0;
  bool exact = true;
};

/// The key of a whole game's table of chances to reach a score. Hitting the score exactly is a draw among
/// `sharers` players, and counts as 1/`sharers` of a win.
TableKey<ChanceTable> targetTable(int sharers);

inline const TableKey<DuelTable> kDuelTable{{}, kDuelKind};

/// Makes the store answer for this game from the file, from now on. The file may hold values, chances, a
/// two-player table or weights. Throws InputError if it is for another game.
void useFile(Store& store, const Rules& rules, BlockFile blocks);

/// One game's sources, under the limits of a context that must outlive them.
class Sources {
 public:
  Sources(Store& store, const Rules& rules, const Context& context)
      : Sources(store, store.shelf(rules), context) {}
  Sources(Store& store, std::shared_ptr<Shelf> shelf, const Context& context)
      : store_(store), shelf_(std::move(shelf)), context_(&context) {}

  Shelf& shelf() const { return *shelf_; }
  const Game& game() const { return *shelf_->game(); }

  /// A copy for chances and reviews, which must be quick. In a game too large to solve whole, the usual
  /// endgame takes a second, so the copy solves only smaller ones, unless the caller chose a budget.
  Sources withoutWaiting() const;

  /// Whether yatz solves this game whole when it needs to: most one-column games, and small sheets of
  /// several.
  bool solvesWhole() const { return wholeValues().fits(); }

  /// About how long the whole table will take, in solves of Yahtzee; 0 if it is there, or is never solved.
  double solvingCost() const;

  /// A quick look, which solves nothing: false only if the values for this state are sure to be estimates.
  bool mayBeExact(const State& state) const;

  /// Whether the long solves that this context allows would make a chance exact. It solves nothing.
  bool reachesExactChance(const State& state, const Goal& goal) const;

  /// Exact values for a state and for all that can follow it, or null if they are out of reach.
  std::shared_ptr<const ExactValues> exactValues(const State& state) const;
  /// As `exactValues`, or else an estimate. Ask again at each turn: the end of the game comes within reach.
  SharedAverages averageValues(const State& state) const;

  /// Chances for the turn of a player who has an open box. They hold for that turn alone.
  SharedValues chanceValues(const Standing& own, const Goal& goal) const;
  /// The chance of a player whose sheet is full.
  Chance settledChance(const Standing& own, const Goal& goal) const;

  /// Sources for simulating games from `start`. Whatever is exact there under this context is solved now, and
  /// stays in use; later turns solve only what the tighter limits of `inner` allow.
  Sources forGamesFrom(const State& start, bool withChances, const Context& inner) const;
  /// For simulating duels: looks for the game for two once, so that no turn asks the disk for it.
  void keepDuel();
  /// The exact values that `forGamesFrom` kept, if any.
  const ExactValues* keptValues() const { return keptValues_.get(); }

 private:
  int left(const State& state) const { return turnsLeft(game().rules(), state); }
  Work wholeValues() const;
  /// The most states that an endgame from here may have, if it is to be solved exactly.
  double endgameLimit(const State& state) const;

  std::vector<int> turnsOf(std::span<const Standing> players) const;
  /// As `chanceValues`, but ignoring the rule by which some first rolls win the game outright.
  SharedValues chancesOnPoints(const Standing& own, const Goal& goal) const;
  Work wholeChances() const;
  double laneBudget() const;
  /// The work that exact chances would take, and the endgame's states unless they are plainly too many. The
  /// endgame may use `share` times the usual budget.
  std::pair<Sizes, SharedSpace> measureChances(const State& state, double share) const;
  bool guarantees(int turns, int always) const;
  SharedSpace smallSpace(const State& state, double lanes) const;
  SharedChances exactChances(const State& state, int sharers, double share = 1) const;
  SharedValues storedDuel(const Standing& own, const Standing& other) const;
  SharedValues endgameDuel(const Standing& own, const Standing& other) const;
  std::shared_ptr<const RiskGuesser> risks() const;
  SharedOutlook outlook(const State& state, double share = 1) const;
  /// Null if too many boxes are open.
  SharedOutlook ownOutlook(const State& root, double passes) const;
  SharedOutlook wholeOutlook() const;
  bool allFinished(std::span<const Standing> players) const;
  std::vector<Distribution> finalScoresOf(std::span<const Standing> players) const;
  SharedValues against(const Standing& own, const Distribution& bar, bool barIsKnown) const;

  Store& store_;
  std::shared_ptr<Shelf> shelf_;
  const Context* context_;
  std::shared_ptr<const ExactValues> keptValues_;
  /// Set once a simulation has found no table, so that its turns don't each look on the disk.
  bool lacksTable_ = false;
  bool isBrief_ = false;
  SharedChances keptChances_;
  SharedOutlook keptOutlook_;
  /// Set by `keepDuel`; to null if there is no stored duel.
  std::optional<SharedDuel> keptDuel_;
};

}  // namespace yatz
