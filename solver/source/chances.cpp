// The sources of chances: of reaching a target, or of winning. Work is counted in lanes, one for each state
// and each number of points still needed there.
#include <algorithm>
#include <cmath>
#include <numeric>

#include "engine/rules/extent.hpp"
#include "solver/source/sources.hpp"
#include "solver/turn/turn_values.hpp"
#include "solver/win/bar.hpp"

namespace yatz {
namespace {

/// The largest target table that is solved unasked: under a minute of work, and over twice Yatzy's.
constexpr double kMostWholeLanes = 450e6;
/// With the usual budget, endgames of this many turns are exact whatever they cost.
constexpr int kAlwaysExactTarget = 4;
constexpr int kAlwaysExactDuel = 3;

double lanesOf(const StateSpace& space) {
  // A larger stock makes a longer turn, and here each is played apart.
  const double length = 1 + (space.stocks() - 1) / 4.0;
  return space.count() * length * typicalBandWidth(space.game(), space.root());
}

/// The key of a target table that a question solved for itself. Only questions that are allowed to solve it
/// use it: for the others, the answer would depend on what was asked before.
TableKey<ChanceTable> askedChances(int sharers) {
  return {{2U * sharers + 1}, sharers == 1 ? "reaching" : "draws" + std::to_string(sharers)};
}

constexpr Key<DuelTable> kEndgameDuels;

double lanesOfDuel(const StateSpace& first, const StateSpace& second) {
  const std::vector<double> pairs = pairsByStage(first, second);
  return std::accumulate(pairs.begin(), pairs.end(), 0.0) *
         (typicalBandWidth(first.game(), first.root()) + typicalBandWidth(first.game(), second.root()));
}

/// What the rules alone say of a goal, however the dice fall.
struct Race {
  /// The player's chance, if it is decided.
  std::optional<float> settled = std::nullopt;
  /// The opponents who may still finish first, or level with the first.
  std::vector<Standing> rivals = {};
};

Race raceFor(const Ruleset& rules, const Standing& own, const Goal& goal) {
  const auto finalRange = [&](const Standing& player) {
    const auto [least, most] = rangeToCome(rules, player.state);
    return PointRange{player.score + least, player.score + most};
  };
  const PointRange mine = finalRange(own);
  int bar = goal.target.value_or(mine.least);
  for (const Standing& other : goal.opponents) bar = std::max(bar, finalRange(other).least);
  if (mine.most < bar) return {0};
  Race race;
  std::copy_if(goal.opponents.begin(), goal.opponents.end(), std::back_inserter(race.rivals),
               [&](const Standing& other) { return finalRange(other).most >= bar; });
  if (mine.least >= bar && race.rivals.empty()) race.settled = 1;
  return race;
}

}  // namespace

TableKey<ChanceTable> givenChances(int sharers) {
  return {{2U * sharers}, sharers == 1 ? "targets" : "targets" + std::to_string(sharers)};
}

SharedValues Sources::chanceValues(const Standing& own, const Goal& goal) const {
  const Race race = raceFor(game().rules(), own, goal);
  if (race.settled) return std::make_shared<SettledChances>(*race.settled);
  if (goal.target) return against(own, Distribution::certain(*goal.target), true);
  const std::vector<Standing>& rivals = race.rivals;
  if (SharedValues exact = rivals.size() == 1 ? storedDuel(own, rivals.front()) : nullptr) return exact;
  if (allFinished(rivals)) {
    int best = rivals.front().score;
    for (const Standing& other : rivals) best = std::max(best, other.score);
    const auto sharers = 1 + std::count_if(rivals.begin(), rivals.end(),
                                           [&](const Standing& other) { return other.score == best; });
    if (auto table = exactChances(own.state, static_cast<int>(sharers)))
      return std::make_shared<TableChances>(table, Distribution::certain(best), true);
  } else if (rivals.size() == 1) {
    if (SharedValues exact = endgameDuel(own, rivals.front())) return exact;
  }
  return against(own, barSetBy(finalScoresOf(rivals)), false);
}

Chance Sources::settledChance(const Standing& own, const Goal& goal) const {
  const auto [settled, rivals] = raceFor(game().rules(), own, goal);
  if (settled) return {*settled};
  const bool known = allFinished(rivals);
  if (!known && rivals.size() == 1) {
    const Standing& other = rivals.front();
    const SharedValues values = chanceValues(other, {std::nullopt, {own}});
    TurnValues turn(game());
    turn.solve(other.state, other.score, *values);
    return {std::clamp(1.0 - turn.start(), 0.0, 1.0), values->exact() && !values->outdated()};
  }
  return {chanceOfClearing(barSetBy(finalScoresOf(rivals)), own.score), known};
}

bool Sources::allFinished(std::span<const Standing> players) const {
  return std::all_of(players.begin(), players.end(),
                     [&](const Standing& player) { return left(player.state) == 0; });
}

Work Sources::wholeChances() const {
  return context_->solvesTargetTable && solvesWhole()
             ? Work{lanesOf(*shelf_->wholeSpace()), std::min(kMostWholeLanes, 2 * wholeBudget(*context_))}
             : Work();
}

/// A lane costs about half as much as a state of the plain sweep.
double Sources::laneBudget() const { return 2.0 * static_cast<double>(endgameBudget(*context_)); }

bool Sources::guarantees(int turns, int always) const {
  return turns <= 1 || (turns <= always && endgameBudget(*context_) >= kUsualEndgameStates);
}

/// The states from here on. Null if a lower bound already puts them over the budget, unless `anyway`.
SharedSpace Sources::smallSpace(const State& state, bool anyway) const {
  return anyway || StateSpace::leastCount(game(), state) * typicalBandWidth(game(), state) <= laneBudget()
             ? shelf_->spaceFrom(state)
             : nullptr;
}

SharedChances Sources::storedChances(int sharers) const {
  // Memory first, to spare each question a look at the disk.
  if (auto table = shelf_->held(givenChances(sharers))) return table;
  if (auto table = context_->solvesTargetTable ? shelf_->held(askedChances(sharers)) : nullptr) return table;
  if (auto table = store_.stored(*shelf_, givenChances(sharers), *context_)) return table;
  const bool mayUse = wholeChances().fits() || (context_->hurried && context_->solvesTargetTable);
  return mayUse ? store_.stored(*shelf_, askedChances(sharers), *context_) : nullptr;
}

/// Exact chances from this state, where a draw counts 1/`sharers`. Null if they are too much work.
SharedChances Sources::exactChances(const State& state, int sharers) const {
  if (keptChances_ && sharers == 1) return keptChances_;
  if (auto table = storedChances(sharers)) return table;

  const TableKey<ChanceTable> key = askedChances(sharers);
  const bool guaranteed = guarantees(left(state), kAlwaysExactTarget);
  Sizes sizes{
      wholeChances(), {kUnbounded, guaranteed ? kUnbounded : laneBudget()}, 1, shelf_->spentOnEndgames(key)};
  SharedChances endgame = shelf_->endgame(key, state);
  if (endgame && (context_->hurried || lanesOf(endgame->space()) <= sizes.endgame.limit)) return endgame;

  if (sizes.whole.fits() && !fitsMemory(*context_, ChanceTable::memoryFor(*shelf_->wholeSpace())))
    sizes.whole = {};
  const SharedSpace space = smallSpace(state, guaranteed);
  if (space) sizes.endgame.size = lanesOf(*space);

  const Source source = chooseSource(sizes);
  if (source == Source::estimate) return nullptr;
  if (endgame) return endgame;
  if (source == Source::table) {
    return store_.solved(*shelf_, key, *context_,
                         [&] { return ChanceTable::solve(shelf_->wholeSpace(), sharers, *context_); });
  }
  endgame = ChanceTable::solve(space, sharers, *context_);
  shelf_->holdEndgame(key, endgame, sizes.endgame.size);
  return endgame;
}

void Sources::keepDuel() { keptDuel_ = store_.stored(*shelf_, kDuelTable, *context_); }

/// From the whole game for two, if the user has solved it.
SharedValues Sources::storedDuel(const Standing& own, const Standing& other) const {
  const SharedDuel table = keptDuel_ ? *keptDuel_ : store_.stored(*shelf_, kDuelTable, *context_);
  return table && table->has(own.state, other.state) ? table->chances(own.state, other.state, other.score)
                                                     : nullptr;
}

/// Exact chances against one opponent, both playing to win. Null if they are too much work.
SharedValues Sources::endgameDuel(const Standing& own, const Standing& other) const {
  const bool guaranteed = guarantees(std::max(left(own.state), left(other.state)), kAlwaysExactDuel) &&
                          endgameBudget(*context_) > 0;
  const double limit = guaranteed ? kUnbounded : laneBudget();
  // A duel serves the rest of its game, for either player; but not a question that could not have solved it.
  SharedDuel table =
      shelf_->recent(kEndgameDuels, [&](const DuelTable& held) { return held.has(own.state, other.state); });
  const auto wasAffordable = [&](const DuelStage& first) {
    return lanesOfDuel(first.moverSide->space(), first.waiterSide->space()) <= limit;
  };
  if (table && (context_->hurried || wasAffordable(table->layout().stages().front())))
    return table->chances(own.state, other.state, other.score);

  const double width = typicalBandWidth(game(), own.state) + typicalBandWidth(game(), other.state);
  // Counting the pairs of states takes time, so two cheap lower bounds come first. The first holds because
  // some turn pairs one player's widest layer of states with a nearly as wide layer of the other's.
  const auto widest = [&](const State& state) {
    return StateSpace::leastCount(game(), state) / (left(state) + 1);
  };
  if (std::min(widest(own.state), widest(other.state)) * widest(own.state) * width > limit) return nullptr;
  const SharedSpace mine = smallSpace(own.state, guaranteed);
  const SharedSpace theirs = smallSpace(other.state, guaranteed);
  if (!mine || !theirs || std::max(lanesOf(*mine), lanesOf(*theirs)) > limit) return nullptr;

  const double lanes = lanesOfDuel(*mine, *theirs);
  if (chooseSource({{}, {lanes, limit}}) == Source::estimate) return nullptr;
  if (!table) {
    requireMemory(*context_, lanes / width, lanes);
    table = std::make_shared<const DuelTable>(mine, theirs, *context_);
    shelf_->holdEndgame(kEndgameDuels, table, lanes);
  }
  return table->chances(own.state, other.state, other.score);
}

std::vector<Distribution> Sources::finalScoresOf(std::span<const Standing> players) const {
  std::vector<Distribution> scores;
  for (const auto& [state, score] : players) {
    if (left(state) == 0) {
      scores.push_back(Distribution::certain(score));
    } else if (const SharedChances table = exactChances(state, 1)) {
      scores.push_back(scoresReached(score, table->band(table->space().find(state))));
    } else {
      TurnValues turn(game());
      turn.solve(state, 0, *averageValues(state));
      // An opponent's chances are blurred by the player's own luck, so they need less care.
      const SharedOutlook theirs = outlook(state, 8 * players.size());
      scores.push_back(scoresReached(score, theirs->prospectOf(state, left(state), turn.start())));
    }
  }
  return scores;
}

SharedValues Sources::against(const Standing& own, const Distribution& bar, bool barIsKnown) const {
  if (SharedChances table = exactChances(own.state, 1))
    return std::make_shared<TableChances>(std::move(table), bar, barIsKnown);
  return std::make_shared<EstimatedChances>(game().rules(), outlook(own.state, 1), averageValues(own.state),
                                            bar);
}

}  // namespace yatz
