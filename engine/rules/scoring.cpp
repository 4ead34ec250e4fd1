#include "engine/rules/scoring.hpp"

#include <algorithm>

#include "engine/rules/derived.hpp"
#include "engine/rules/hands.hpp"
#include "engine/rules/pattern.hpp"

namespace yatz {
namespace {

/// The entry for this roll, counted from 1. The last entry applies to later rolls too.
int onRoll(std::span<const int> byRoll, int roll) {
  return byRoll[std::min<std::size_t>(roll, byRoll.size()) - 1];
}

std::optional<int> matchingPoints(const BoxCase& way, Dice dice, int roll) {
  const std::optional<int> matched = matchedSum(way, dice);
  if (!matched || std::holds_alternative<pattern::Face>(way.pattern)) return matched;
  return onRoll(way.points, roll) + (way.add == Add::all       ? dice.sum()
                                     : way.add == Add::matched ? *matched
                                                               : 0);
}

std::optional<int> highestMatch(std::span<const BoxCase> ways, Dice dice, int roll) {
  std::optional<int> highest;
  for (const BoxCase& way : ways) highest = std::max(highest, matchingPoints(way, dice, roll));
  return highest;
}

/// Where a box takes only some of the dice, scores each hand as the best of the sets with one die fewer.
VectorBy<HandId, int> ordinaryScores(const Ruleset& rules, const Lattice& lattice, BoxId box,
                                     std::span<const BoxCase> ways, int roll) {
  const bool wantsLess = lessIsBetter(rules, box);
  std::vector<std::optional<int>> best(lattice.setCount());
  for (int place = rules.scoredDice() < rules.dice() ? 0 : lattice.keepCount(); place < lattice.setCount();
       ++place) {
    const Dice dice = lattice.diceOf(static_cast<KeepId>(place));
    if (dice.size() == rules.scoredDice()) best[place] = highestMatch(ways, dice, roll).value_or(0);
    if (dice.size() <= rules.scoredDice()) continue;
    for (const KeepId parent : lattice.parents(static_cast<KeepId>(place))) {
      const int points = best[indexOf(parent)].value();
      if (!best[place] || (wantsLess ? points < *best[place] : points > *best[place])) best[place] = points;
    }
  }
  VectorBy<HandId, int> scores;
  for (const std::optional<int> points : std::span(best).subspan(lattice.keepCount()))
    scores.push_back(points.value());
  return scores;
}

/// What a joker scores: its ordinary points if it matches the box, or else the best case's as if it did.
int jokerPoints(std::span<const BoxCase> ways, Dice dice, int roll) {
  int highest = 0;
  for (const BoxCase& way : ways)
    highest = std::max(highest, onRoll(way.points, roll) + (way.add == Add::none ? 0 : dice.sum()));
  return highestMatch(ways, dice, roll).value_or(highest);
}

RollScores scoresOn(const Ruleset& rules, const Lattice& lattice, BoxId box, std::span<const BoxCase> ways,
                    int roll) {
  const std::vector<int>& byRoll = rules.boxes()[box].times;
  const int times = byRoll.empty() ? 1 : onRoll(byRoll, roll);
  RollScores scores{ordinaryScores(rules, lattice, box, ways, roll)};
  for (int& points : scores.ordinary) points *= times;
  const Joker joker = rules.extraYahtzee() ? rules.extraYahtzee()->joker : Joker::none;
  if (joker != Joker::free && joker != Joker::forced) return scores;
  for (const Dice alike : lattice.alikeHands())
    scores.joker[alikeFace(alike)] = times * jokerPoints(ways, alike, roll);
  return scores;
}

std::vector<int> pointsIn(std::span<const RollScores> rolls) {
  std::vector<int> points;
  const auto add = [&](int score) {
    const auto place = std::lower_bound(points.begin(), points.end(), score);
    if (place == points.end() || *place != score) points.insert(place, score);
  };
  for (const RollScores& scores : rolls) {
    std::for_each(scores.ordinary.begin(), scores.ordinary.end(), add);
    std::for_each(scores.joker.begin(), scores.joker.end(), add);
  }
  return points;
}

std::span<const int> withoutGift(const Ruleset& rules, BoxId box, std::span<const int> points) {
  const bool takesZero =
      !lessIsBetter(rules, box) || mayBeBarred(rules, box) || rules.derived().scores[box].rollsZero;
  return points.subspan(takesZero ? 0 : 1);
}

}  // namespace

bool mayBeBarred(const Ruleset& rules, BoxId box) {
  return rules.derived().pair.has(box) || rules.boxes()[box].after;
}

BoxScores scoresOf(const Ruleset& rules, const Lattice& lattice, BoxId box) {
  const std::vector<BoxCase>& ways = rules.boxes()[box].cases;
  std::size_t listed = rules.boxes()[box].times.size();
  for (const BoxCase& way : ways) listed = std::max(listed, way.points.size());
  const int rolls = std::min(static_cast<int>(listed), std::max(rules.rolls(), rules.lastTurnRolls()));

  BoxScores scores;
  std::vector<RollScores>& byRoll = scores.byRoll;
  for (int roll = 1; roll <= rolls; ++roll) byRoll.push_back(scoresOn(rules, lattice, box, ways, roll));
  while (byRoll.size() > 1 && byRoll.back() == byRoll[byRoll.size() - 2]) byRoll.pop_back();
  scores.possible = pointsIn(byRoll);
  const bool takesMost = rules.extraYahtzee() && rules.extraYahtzee()->joker == Joker::maximum;
  for (RollScores& each : byRoll) {
    if (takesMost) std::fill(each.joker.begin() + 1, each.joker.end(), scores.possible.back());
    scores.rollsZero = scores.rollsZero || std::count(each.ordinary.begin(), each.ordinary.end(), 0) > 0;
  }
  scores.possibleAtOnce = byRoll.size() == 1 ? scores.possible : pointsIn(std::span(byRoll).first(1));
  return scores;
}

std::span<const int> holdablePoints(const Ruleset& rules, BoxId box) {
  return withoutGift(rules, box, rules.derived().scores[box].possible);
}

std::span<const int> holdablePoints(const Ruleset& rules, Cell cell) {
  const BoxScores& scores = rules.derived().scores[cell.box];
  const bool isDry = rules.columns()[cell.column].kind == ColumnKind::dry;
  return withoutGift(rules, cell.box, isDry ? scores.possibleAtOnce : scores.possible);
}

}  // namespace yatz
