// The sources of expected scores.
#include "solver/learn/weights.hpp"
#include "solver/source/sources.hpp"

namespace yatz {
namespace {

/// The largest sheet of several columns that is solved whole unasked: some ten seconds of work.
constexpr double kMostWholeStates = 60e6;
/// The most states that are solved even on request. No machine has the memory for more, and counting takes
/// time.
constexpr double kMostAskedStates = 1e10;
/// With this many turns left or fewer, even `withoutWaiting` keeps the full budget for an endgame.
constexpr int kTurnsAlwaysSolved = 6;
constexpr double kEndgameShare = 1.0 / 16;
/// Setting a sweep up costs about as much as this many states.
constexpr double kSweepOverhead = 1000;
constexpr Key<Sweep> kValueEndgames;

}  // namespace

void useFile(Store& store, const Rules& rules, BlockFile blocks) {
  const std::shared_ptr<Shelf> shelf = store.shelf(rules);
  if (blocks.content() == Content::weights) {
    useWeights(store, *shelf, blocks, Context());
    shelf->prefersEstimate = true;
  } else if (blocks.content() == Content::chances) {
    const auto table = std::make_shared<const ChanceTable>(shelf->wholeSpace(), std::move(blocks));
    shelf->hold(targetTable(table->sharers()), table);
  } else if (blocks.content() == Content::duel) {
    shelf->hold(kDuelTable, std::make_shared<const DuelTable>(shelf->wholeSpace(), std::move(blocks)));
  } else {
    shelf->hold(kValueTable, std::make_shared<const Table>(shelf->wholeSpace(), std::move(blocks)));
  }
  store.pin(rules);
}

Work Sources::wholeValues() const {
  const double unasked = (game().columns() == 1 ? kLongSolveStates - 1 : kMostWholeStates) / game().effort();
  const double limit =
      std::min(wholeBudget(*context_) / game().effort(),
               context_->solvesLongGame && !hasAwards(game().rules()) ? kMostAskedStates : unasked);
  if (StateSpace::leastCount(game(), game().start()) > limit) return {};
  const StateSpace& space = *shelf_->wholeSpace();
  return space.count() <= unasked ||
                 (space.count() <= limit && fitsMemory(*context_, Sweep::memoryFor(space)))
             ? Work{space.count(), limit}
             : Work();
}

Sources Sources::withoutWaiting() const {
  Sources brief = *this;
  brief.isBrief_ = !context_->endgameStates && !context_->solvesTargetTable && !solvesWhole();
  return brief;
}

double Sources::endgameLimit(const State& state) const {
  if (left(state) <= 1) return kUnbounded;
  const std::uint64_t budget = endgameBudget(*context_);
  if (left(state) <= kTurnsAlwaysSolved && budget >= kUsualEndgameStates) return static_cast<double>(budget);
  const bool isBrief = isBrief_ && left(state) > kTurnsAlwaysSolved;
  return static_cast<double>(isBrief ? std::min(budget, kBriefEndgameStates) : budget) / game().effort();
}

std::shared_ptr<const ExactValues> Sources::exactValues(const State& state) const {
  if (keptValues_) return keptValues_;
  const bool takesTable = !shelf_->prefersEstimate && !lacksTable_;
  if (SharedTable table = takesTable ? store_.stored(*shelf_, kValueTable, *context_) : nullptr) return table;

  Sizes sizes{
      takesTable ? wholeValues() : Work(), {}, kEndgameShare, shelf_->spentOnEndgames(kValueEndgames)};
  sizes.endgame.limit = endgameLimit(state);
  // Reuse a held endgame without measuring, but only if this question would get an exact answer anyway.
  // Otherwise the answer would depend on what was asked before, as only a hurried one may.
  std::shared_ptr<const Sweep> endgame = shelf_->endgame(kValueEndgames, state);
  if (endgame && (sizes.whole.fits() || context_->hurried || endgame->space().count() <= sizes.endgame.limit))
    return endgame;

  // If the whole table does not fit in memory, solve the endgame whatever its size, rather than estimate.
  // That fails with an error if it does not fit either.
  if (sizes.whole.fits() && !fitsMemory(*context_, Sweep::memoryFor(*shelf_->wholeSpace()))) {
    sizes.whole = {};
    sizes.endgame.limit = kUnbounded;
  }
  const SharedSpace space =
      StateSpace::leastCount(game(), state) <= sizes.endgame.limit ? shelf_->spaceFrom(state) : nullptr;
  if (space) sizes.endgame.size = space->count();

  const Source source = chooseSource(sizes);
  if (source == Source::estimate) return nullptr;
  if (source == Source::table) return wholeTable(store_, *shelf_, *context_);
  if (endgame) return endgame;
  endgame = std::make_shared<const Sweep>(space, *context_);
  shelf_->holdEndgame(kValueEndgames, endgame, space->count() + kSweepOverhead);
  return endgame;
}

double Sources::solvingCost() const {
  constexpr double kYahtzeeStates = 300'000;
  return store_.stored(*shelf_, kValueTable, *context_) || !solvesWhole()
             ? 0
             : wholeValues().size * game().effort() / kYahtzeeStates;
}

bool Sources::mayBeExact(const State& state) const {
  if (solvesWhole()) return true;
  const double budget = endgameLimit(state);
  // One column is quick to measure, and with a stock of rolls it is far larger than its least count.
  return StateSpace::leastCount(game(), state) <= budget &&
         (game().columns() > 1 || shelf_->spaceFrom(state)->count() <= budget);
}

SharedAverages Sources::averageValues(const State& state) const {
  if (auto exact = exactValues(state)) return exact;
  return learnedValues(store_, *shelf_, *context_);
}

Sources Sources::forGamesFrom(const State& start, bool withChances, const Context& inner) const {
  Sources games = *this;
  games.context_ = &inner;
  if (left(start) == 0) return games;
  games.keptValues_ = exactValues(start);
  games.lacksTable_ = !games.keptValues_;
  if (!games.keptValues_) learnedValues(store_, *shelf_, *context_);
  if (withChances) games.keptChances_ = exactChances(start, 1);
  if (withChances && !games.keptChances_) games.keptOutlook_ = wholeOutlook();
  return games;
}

}  // namespace yatz
