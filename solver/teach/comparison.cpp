// Plays the first ruleset, and keeps a sheet of the second with the same dice in the same boxes.
#include <algorithm>
#include <map>

#include "engine/rules/pattern.hpp"
#include "engine/text/spans.hpp"
#include "solver/learn/gap.hpp"
#include "solver/platform/stages.hpp"
#include "solver/teach/teach.hpp"
#include "solver/teach/watch.hpp"

namespace yatz {
namespace {

constexpr int kExactTurns = 26'000;
constexpr int kEstimatedTurns = 2000;
/// Between estimates, a smaller loss may be only their noise.
constexpr double kLeastEstimatedChange = 1;

/// The cell of `to` that matches one of `from`. If either has several columns, the columns' ids must match
/// too.
std::optional<Cell> sameCell(const Ruleset& from, Cell cell, const Ruleset& to, const BoxPairs& pairs) {
  for (const Cell other : to.cells()) {
    const bool isSameColumn = from.columns().size() + to.columns().size() == 2 ||
                              to.columns()[other.column].id == from.columns()[cell.column].id;
    if (isSameColumn && pairs[cell.box] == other.box) return other;
  }
  return std::nullopt;
}

/// The face that a move is about, or 0.
int faceOf(const Ruleset& rules, const Move& move) {
  if (move.kind == Move::Kind::keep) return alikeFace(move.kept);
  const auto* face = solePattern<pattern::Face>(rules.boxes()[move.cell.box]);
  return face == nullptr ? 0 : face->face;
}

/// A key that groups changes. Those that differ only in their face share one, since they teach one lesson.
std::array<std::string, 2> kindOfChange(const std::array<Rules, 2>& rules,
                                        const std::array<RankedMove, 2>& best) {
  const std::array faces{faceOf(*rules[0], best[0].move), faceOf(*rules[1], best[1].move)};
  const bool hasOneFace = faces[0] == faces[1] || faces[0] == 0 || faces[1] == 0;
  const auto kindOf = [&](std::size_t side) {
    const Move& move = best.at(side).move;
    if (!hasOneFace || faces.at(side) == 0) return move.name(*rules.at(side));
    return move.kind == Move::Kind::keep ? "alike " + std::to_string(move.kept.size())
                                         : "face " + std::to_string(move.cell.column);
  };
  return {kindOf(0), kindOf(1)};
}

class Comparer {
 public:
  Comparer(Store& store, const std::array<Rules, 2>& rules, const Context& context)
      : rules_(rules),
        pairs_(pairBoxes(*rules[0], *rules[1])),
        first_(store, rules[0], context),
        second_(store, rules[1], context) {}

  void play(Random random) {
    std::array sheets{Sheet(rules_[0]), Sheet(rules_[1])};
    while (sheets[0].turnsLeft() > 0 && sheets[1].turnsLeft() > 0) {
      first_.open(sheets[0]);
      const TurnValues& other = second_.open(sheets[1]);
      const int rerolls = rollsInTurn(sheets[0]) - 1;
      const auto translated = [&](const Roll& roll) -> std::optional<Roll> {
        Roll same{roll.dice, other.rolls().rerolls() - (rerolls - roll.rollsLeft), std::nullopt,
                  roll.allThrown};
        if (roll.announced) same.announced = cellIn(sheets[1], *roll.announced);
        const bool isBarred = roll.announced
                                  ? !same.announced || !isAnnounced(columnOf(*same.announced))
                                  : roll.rollsLeft < rerolls && !mayReroll(*rules_[1], other.state());
        return same.rollsLeft < 0 || isBarred ? std::nullopt : std::optional(same);
      };
      const FinalRoll last = first_.play(random, [&](const Roll& roll, const Move& best) {
        if (const auto same = translated(roll))
          compare({Question{sheets[0], roll}, {sheets[1], same}}, best, other);
      });
      const std::optional<Cell> cell = cellIn(sheets[1], last.cell);
      score(sheets[0], last.cell, last.roll);
      if (cell) score(sheets[1], *cell, translated(last.roll).value_or(Roll{last.roll.dice}));
    }
  }

  void sumUp(Comparison& result) {
    result.decisions = static_cast<double>(decisions_) / result.games;
    for (auto& [moves, tally] : tallies_) {
      const auto likeliest =
          std::max_element(tally.byDice.begin(), tally.byDice.end(),
                           [](const auto& a, const auto& b) { return a.second.perGame < b.second.perGame; });
      Change& change = result.changes.emplace_back(likeliest->second);
      change.perGame = static_cast<double>(tally.count) / result.games;
      change.loss = tally.loss / tally.count;
      result.changed += change.perGame;
    }
    sortStably(result.changes, [](const Change& a, const Change& b) { return a.perGame > b.perGame; });
  }

 private:
  struct Tally {
    int count = 0;
    double loss = 0;
    /// An example for each roll of the dice. Here `perGame` is a plain count.
    std::map<std::string, Change> byDice;
  };

  const Column& columnOf(Cell cell) const { return rules_[1]->columns()[cell.column]; }

  /// The second sheet's match for a cell of the first. Nothing unless it can be filled now.
  std::optional<Cell> cellIn(const Sheet& sheet, Cell cell) const {
    const std::optional<Cell> same = sameCell(*rules_[0], cell, *rules_[1], pairs_);
    return same && offeredBoxes(*rules_[1], stateOf(sheet), same->column).has(same->box) ? same
                                                                                         : std::nullopt;
  }

  void compare(const std::array<Question, 2>& questions, const Move& best, const TurnValues& other) {
    const Roll& roll = *questions[1].roll;
    Move same = best;
    if (best.kind != Move::Kind::keep) {
      const std::optional<Cell> cell = cellIn(questions[1].sheet, best.cell);
      if (!cell) return;
      same.cell = *cell;
    }
    listMoves(*rules_[1], other.state(), roll, moves_);
    if (std::count(moves_.begin(), moves_.end(), same) == 0) return;
    ++decisions_;
    const double loss = second_.rank(roll, same).loss;
    if (loss <= (first_.exact() && second_.exact() ? kEquallyGood : kLeastEstimatedChange)) return;
    const std::array both{first_.rank(*questions[0].roll, best), second_.rank(roll, other.best(roll))};
    Tally& tally = tallies_[kindOfChange(rules_, both)];
    ++tally.count;
    tally.loss += loss;
    Change& example = tally.byDice.try_emplace(roll.dice.text(), Change{questions, both}).first->second;
    // The emptier the sheet, the easier the example.
    if (questions[0].sheet.turnsLeft() > example.example[0].sheet.turnsLeft())
      example = {questions, both, example.perGame};
    ++example.perGame;
  }

  const std::array<Rules, 2>& rules_;
  BoxPairs pairs_;
  Watcher first_;
  Watcher second_;
  int decisions_ = 0;
  std::map<std::array<std::string, 2>, Tally> tallies_;
  std::vector<Move> moves_;
};

}  // namespace

BoxPairs pairBoxes(const Ruleset& from, const Ruleset& to) {
  const auto scoresAlike = [&](BoxId one, BoxId other, const auto& isAlike) {
    const auto& own = from.derived().scores[one].on(1).ordinary;
    const auto& theirs = to.derived().scores[other].on(1).ordinary;
    return std::equal(own.begin(), own.end(), theirs.begin(), theirs.end(), isAlike);
  };
  const auto likeness = [&](BoxId one, BoxId other) {
    return (scoresAlike(one, other, [](int a, int b) { return (a > 0) == (b > 0); }) ? 4 : 0) +
           (scoresAlike(one, other, std::equal_to()) ? 1 : 0) +
           (from.boxes()[one].id == to.boxes()[other].id ? 2 : 0);
  };
  BoxPairs pairs(from.boxes().size());
  for (int wanted = 7; wanted > 0; --wanted) {
    for (const BoxId one : from.derived().all) {
      for (const BoxId other : to.derived().all) {
        if (!pairs[one] && std::count(pairs.begin(), pairs.end(), other) == 0 &&
            likeness(one, other) == wanted)
          pairs[one] = other;
      }
    }
  }
  return pairs;
}

Comparison compareRules(Store& store, const std::array<Rules, 2>& rules, const Context& whole) {
  constexpr double kPlayingCost = 5;
  Stages stages(whole, Progress::Task::solving,
                {Sources(store, rules[0], whole).solvingCost(), Sources(store, rules[1], whole).solvingCost(),
                 kPlayingCost});
  Comparison result;
  std::array<std::optional<double>, 2> known;
  for (const std::size_t side : {0, 1}) {
    const Context solving = stages.next();
    if (!Sources(store, rules[side], solving).exactValues(startOf(*rules[side]))) continue;
    std::tie(result.values[side], result.exact[side]) = valueOfGame(store, rules[side], solving);
    known[side] = result.values[side];
  }
  const Context context = stages.next();
  if (!known[0] || !known[1]) {
    const auto [averages, error] = measureAlike(store, rules, known, context);
    result.values = averages;
    result.error = error;
  }
  if (rules[0]->cup() == rules[1]->cup()) {
    result.games = (result.exact[0] && result.exact[1] ? kExactTurns : kEstimatedTurns) /
                   static_cast<int>(rules[0]->cells().size());
    Comparer comparer(store, rules, context);
    Meter meter(context, Progress::Task::playing, result.games);
    for (int game = 0; game < result.games; ++game, meter.add()) comparer.play(Random(1, game));
    comparer.sumUp(result);
  }
  stages.finish();
  return result;
}

}  // namespace yatz
