#include "engine/rules/scoring.hpp"

#include <algorithm>
#include <set>

#include "engine/rules/derived.hpp"
#include "engine/rules/hands.hpp"
#include "engine/rules/pattern.hpp"

namespace yatz {
namespace {

std::optional<int> matchingPoints(const Box& box, Dice dice) {
  const std::optional<int> matched = matchedSum(box.pattern, dice);
  if (!matched || std::holds_alternative<pattern::Face>(box.pattern)) return matched;
  return box.points + (box.add == Add::all ? dice.sum() : box.add == Add::matched ? *matched : 0);
}

}  // namespace

BoxScores scoresOf(const Ruleset& rules, const Box& box) {
  BoxScores scores;
  for (const Dice dice : hands(rules.dice()))
    scores.ordinary.push_back(matchingPoints(box, dice).value_or(0));
  std::set<int> possible(scores.ordinary.begin(), scores.ordinary.end());
  possible.insert(0);
  if (rules.extraYahtzee() && rules.extraYahtzee()->joker != Joker::none) {
    for (int face = 1; face <= kFaces; ++face) {
      const Dice dice = Dice().with(face, rules.dice());
      scores.joker[face] =
          matchingPoints(box, dice).value_or(box.points + (box.add == Add::none ? 0 : dice.sum()));
      possible.insert(scores.joker[face]);
    }
  }
  scores.possible.assign(possible.begin(), possible.end());
  return scores;
}

std::span<const int> holdablePoints(const Ruleset& rules, BoxId box) {
  const BoxScores& scores = rules.derived().scores[box];
  const bool takesZero =
      !rules.boxes()[box].subtract || rules.derived().pair.has(box) ||
      std::find(scores.ordinary.begin(), scores.ordinary.end(), 0) != scores.ordinary.end();
  return std::span(scores.possible).subspan(takesZero ? 0 : 1);
}

bool canHold(const Ruleset& rules, BoxId box, int points) {
  const std::span<const int> allowed = holdablePoints(rules, box);
  return std::binary_search(allowed.begin(), allowed.end(), points);
}

}  // namespace yatz
