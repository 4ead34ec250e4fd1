// The sources of estimated chances: where an Outlook is rooted, and how large it is.
#include <cmath>

#include "solver/source/sources.hpp"

namespace yatz {
namespace {

constexpr Key<BoxGuesses> kBoxGuesses;
constexpr Key<Outlook> kOutlooks;

/// Work, in steps weighed: a second or two, some milliseconds, and what a whole game's instant answers share.
constexpr double kUsualWork = 5e6;
constexpr double kInstantWork = 16e3;
constexpr double kWholeGameWork = 300e3;
/// Once for a simulation.
constexpr double kManyGamesWork = 15e6;

/// The more turns are left, the more one sheet's luck is like another's. So up to this many get the usual
/// work, and longer games less.
constexpr double kTurnsOfUsualWork = 14;
/// For the same reason, only sheets with up to so many get an instant outlook of their own. A whole game's
/// serves several columns less well than one.
constexpr int kTurnsOfInstantWork = 7;
constexpr int kTurnsOfInstantWorkInColumns = 12;
constexpr int kTurnsOfSimulatedWork = 4;

}  // namespace

SharedOutlook Sources::outlook(const State& state, std::size_t sharedBy) const {
  if (keptOutlook_) {
    const bool needsOwn = game().columns() > 1 && left(state) <= kTurnsOfSimulatedWork;
    return needsOwn ? outlookFrom(state, kInstantWork) : keptOutlook_;
  }
  if (context_->solvesTargetTable && !context_->hurried) {
    const double share = std::min(1.0, std::pow(kTurnsOfUsualWork / left(state), 2));
    return outlookFrom(state, kUsualWork * share / static_cast<double>(sharedBy));
  }
  const bool isOneColumn = game().columns() == 1;
  const int turns = isOneColumn ? kTurnsOfInstantWork : kTurnsOfInstantWorkInColumns;
  // A review asks about every turn, and a hurried question about one.
  const double work = context_->hurried ? 3 * kInstantWork : kInstantWork;
  if (left(state) <= turns) return outlookFrom(state, work);
  return outlookFrom(game().start(), isOneColumn ? kWholeGameWork : kWholeGameWork / 2);
}

/// More models help only where they can come near most states.
SharedOutlook Sources::outlookForGames(const State& start) const {
  return outlookFrom(start, game().columns() == 1 ? kManyGamesWork : kWholeGameWork);
}

SharedOutlook Sources::outlookFrom(const State& root, double work) const {
  const SharedValues average = averageValues(root);
  // A model costs a turn's kernel passes, and more with each step; a network takes longer than a table.
  constexpr double kStepsPerTurn = 100;
  std::vector<Step> steps;
  game().listSteps(root, steps);
  const double each = kStepsPerTurn + static_cast<double>(steps.size()) * (average->exact() ? 1 : 2);
  const auto models = static_cast<std::size_t>(work / each);

  const auto isIt = [&](const Outlook& held) { return held.isFor(root, *average, models); };
  if (SharedOutlook held = shelf_->recent(kOutlooks, isIt)) return held;
  const auto guesses = shelf_->obtain(kBoxGuesses, *context_,
                                      [&] { return std::make_shared<const BoxGuesses>(game().rules()); });
  auto made = std::make_shared<const Outlook>(game(), guesses, root, *average, models, *context_);
  shelf_->holdEndgame(kOutlooks, made, 0);
  return made;
}

}  // namespace yatz
