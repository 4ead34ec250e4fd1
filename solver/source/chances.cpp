// The sources of chances: of reaching a target, or of winning. Work is counted in lanes, one for each state
// and each number of points still needed there.
#include <algorithm>
#include <cmath>
#include <numeric>

#include "engine/rules/extent.hpp"
#include "engine/text/spans.hpp"
#include "solver/source/sources.hpp"
#include "solver/turn/turn_values.hpp"
#include "solver/win/bar.hpp"
#include "solver/win/served.hpp"

namespace yatz {
namespace {

/// Limits on an endgame. The usual one takes no noticeable time. When exact chances are asked for, it is
/// about a second if the whole table is an option, and half a minute if not.
constexpr double kUsualLanes = 600e3;
constexpr double kAskedLanes = 12e6;
constexpr double kMostAskedLanes = 450e6;
/// Against opponents, luck blurs the score to beat, so less precision will do. These are the shares of a
/// fixed target's budget that go to all the opponents, and to the player.
constexpr double kOpponentsShare = 0.1;
constexpr double kShareAgainstLuck = 0.75;
/// With the usual budget, endgames of this many turns are exact whatever they cost.
constexpr int kAlwaysExactTarget = 4;
constexpr int kAlwaysExactDuel = 3;

double lanesOf(const StateSpace& space) {
  return space.count() * space.game().effortOfDice() * lengthOfTurn(space) *
         typicalBandWidth(space.game(), space.root());
}

constexpr Key<DuelTable> kEndgameDuels;

double lanesOfDuel(const StateSpace& first, const StateSpace& second) {
  const std::vector<double> pairs = pairsByStage(first, second);
  return std::accumulate(pairs.begin(), pairs.end(), 0.0) * first.game().effortOfDice() *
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

TableKey<ChanceTable> targetTable(int sharers) {
  return {{static_cast<std::uint64_t>(sharers)},
          sharers == 1 ? "targets" : "targets" + std::to_string(sharers)};
}

std::vector<int> Sources::turnsOf(std::span<const Standing> players) const {
  std::vector<int> turns;
  for (const Standing& player : players) turns.push_back(left(player.state));
  return turns;
}

SharedValues Sources::chanceValues(const Standing& own, const Goal& goal) const {
  SharedValues values = chancesOnPoints(own, goal);
  return goal.target ? values : withServedWin(game(), values, own.state, turnsOf(goal.opponents));
}

SharedValues Sources::chancesOnPoints(const Standing& own, const Goal& goal) const {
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
  std::vector<int> turns = turnsOf(goal.opponents);
  turns.push_back(0);
  const double unserved = Serving(game().servedChance(), turns).none;
  if (settled) return {*settled * unserved};
  const bool known = allFinished(rivals);
  if (!known && rivals.size() == 1) {
    const Standing& other = rivals.front();
    const SharedValues values = chanceValues(other, {std::nullopt, {own}});
    TurnValues turn(game());
    turn.solve(other.state, other.score, *values);
    // `turn` counts only this rival's outright wins by a first roll. Allow for the other opponents' too.
    const double byOthers = unserved / Serving(game().servedChance(), {left(other.state), 0}).none;
    return {std::clamp(1.0 - turn.start(), 0.0, 1.0) * byOthers, values->exact() && !values->outdated()};
  }
  return {chanceOfClearing(barSetBy(finalScoresOf(rivals)), own.score) * unserved, known};
}

bool Sources::allFinished(std::span<const Standing> players) const {
  return allOf(players, [&](const Standing& player) { return left(player.state) == 0; });
}

Work Sources::wholeChances() const {
  if (!context_->solvesTargetTable || !solvesWhole()) return {};
  const StateSpace& space = *shelf_->wholeSpace();
  return fitsMemory(*context_, ChanceTable::memoryFor(space))
             ? Work{lanesOf(space), context_->hurried ? 0 : kUnbounded}
             : Work();
}

/// A lane costs about half as much as a state of the plain sweep.
double Sources::laneBudget() const {
  const double chosen = 2.0 * static_cast<double>(endgameBudget(*context_));
  return context_->endgameStates
             ? chosen
             : std::min<double>(chosen, context_->solvesTargetTable ? kAskedLanes : kUsualLanes);
}

bool Sources::guarantees(int turns, int always) const {
  return turns <= 1 || (turns <= always && endgameBudget(*context_) >= kUsualEndgameStates);
}

/// The states from here on. Null if a lower bound already puts them over so many lanes.
SharedSpace Sources::smallSpace(const State& state, double lanes) const {
  return StateSpace::leastCount(game(), state) * typicalBandWidth(game(), state) *
                     std::sqrt(game().effort()) <=
                 lanes
             ? shelf_->spaceFrom(state)
             : nullptr;
}

std::pair<Sizes, SharedSpace> Sources::measureChances(const State& state, double share) const {
  Sizes sizes{wholeChances(), {kUnbounded, laneBudget() * share}};
  const bool goesFar = context_->solvesTargetTable && !context_->hurried && !sizes.whole.fits();
  if (goesFar) sizes.endgame.limit = std::max(sizes.endgame.limit, kMostAskedLanes);
  if (guarantees(left(state), kAlwaysExactTarget)) sizes.endgame.limit = kUnbounded;
  const SharedSpace space = smallSpace(state, sizes.endgame.limit);
  if (space && (!goesFar || fitsMemory(*context_, ChanceTable::memoryFor(*space))))
    sizes.endgame.size = lanesOf(*space);
  return {sizes, space};
}

bool Sources::reachesExactChance(const State& state, const Goal& goal) const {
  return allFinished(goal.opponents) && chooseSource(measureChances(state, 1).first) != Source::estimate;
}

/// Exact chances from this state, where a draw counts 1/`sharers`. Null if they are too much work.
SharedChances Sources::exactChances(const State& state, int sharers, double share) const {
  if (keptChances_ && sharers == 1) return keptChances_;
  const TableKey<ChanceTable> key = targetTable(sharers);
  if (auto table = keptOutlook_ ? nullptr : store_.stored(*shelf_, key, *context_)) return table;

  // Unless hurried, reuse a held endgame only if this question could have solved it. Otherwise the answer
  // would depend on earlier questions.
  SharedChances endgame = shelf_->endgame(key, state);
  if (endgame && (context_->hurried || lanesOf(endgame->space()) <= laneBudget() * share)) return endgame;
  auto [sizes, space] = measureChances(state, share);
  sizes.spent = shelf_->spentOnEndgames(key);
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
  // A held duel serves the rest of its game, for either player. Unless hurried, reuse it only if this
  // question could have solved it, so that answers don't depend on earlier ones.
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
  const SharedSpace mine = smallSpace(own.state, limit);
  const SharedSpace theirs = smallSpace(other.state, limit);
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
  const double share = kOpponentsShare / static_cast<double>(players.size());
  for (const auto& [state, score] : players) {
    if (left(state) == 0) {
      scores.push_back(Distribution::certain(score));
    } else if (const SharedChances table = exactChances(state, 1, share)) {
      scores.push_back(scoresReached(score, table->band(table->space().find(state))));
    } else {
      Curve curve;
      outlook(state, share)->findCurve(state, averageValues(state)->toCome(state), curve);
      scores.push_back(scoresReached(score, curve));
    }
  }
  return scores;
}

SharedValues Sources::against(const Standing& own, const Distribution& bar, bool barIsKnown) const {
  if (SharedChances table = exactChances(own.state, 1))
    return std::make_shared<TableChances>(std::move(table), bar, barIsKnown);
  return std::make_shared<EstimatedChances>(game(), outlook(own.state, bar.sd() < 1 ? 1 : kShareAgainstLuck),
                                            averageValues(own.state), bar);
}

}  // namespace yatz
