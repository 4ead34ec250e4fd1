#include "solver/card/card_play.hpp"

#include <algorithm>

#include "engine/text/spans.hpp"

namespace yatz {
namespace {

int sumOfFaces(const Ruleset& rules, BoxSet boxes) {
  int sum = 0;
  for (const BoxId box : boxes) sum += rules.derived().faceOf[box];
  return sum;
}

}  // namespace

Sight::Sight(const Ruleset& rules, const State& state, const Roll& roll)
    : open_(roll.announced ? BoxSet::of(roll.announced->box) : offeredBoxes(rules, state, 0)),
      rollsLeft_(roll.rollsLeft),
      turnsLeft_((rules.derived().all - state[0].filled).size()),
      upperLeft_((rules.derived().upper - state[0].filled).size()),
      hasBonus_(hasBonus(rules, state[0])) {
  for (int face = 1; face <= kFaces; ++face)
    faces_ |= open_.meets(rules.derived().faceBox[face]) ? 1 << (face - 1) : 0;
}

bool Sight::shows(const Fact& fact) const {
  switch (fact.kind) {
    case Fact::Kind::boxOpen: return open_.has(static_cast<BoxId>(fact.number));
    case Fact::Kind::eitherOpen: return open_.has(static_cast<BoxId>(fact.number)) || open_.has(fact.other);
    case Fact::Kind::lastReroll: return rollsLeft_ == 1;
    case Fact::Kind::bonusEarned: return hasBonus_;
    case Fact::Kind::openAtMost: return turnsLeft_ <= fact.number;
    case Fact::Kind::upperOpenAtMost: break;
  }
  return upperLeft_ <= fact.number;
}

bool Sight::meets(const KeepRule& rule) const {
  return allOf(rule.conditions,
               [&](const Condition& condition) { return shows(condition.fact) == condition.holds; });
}

int courseDice(const Ruleset& rules) {
  const int faces = std::max(sumOfFaces(rules, rules.derived().upper), 1);
  return (rules.upperBonus()->steps.front().threshold + faces - 1) / faces;
}

int pointsToStayOnCourse(const Ruleset& rules, const ColumnState& state, BoxId box) {
  const BoxSet empty = rules.derived().upper - state.filled;
  if (!rules.upperBonus() || !empty.has(box) || empty.size() > 2 || hasBonus(rules, state)) return 0;
  const int dice = courseDice(rules);
  const int lead =
      state.upper + dice * sumOfFaces(rules, empty) - rules.upperBonus()->steps.front().threshold;
  return lead < 0 ? 0 : std::max(dice * rules.derived().faceOf[box] - lead, 0);
}

int upperTotalSeen(const Ruleset& rules, const ColumnState& state) {
  // Counts the scores that would put the bonus off course. Two totals with the same count have the same such
  // scores.
  int seen = bonusSeen(rules, state);
  for (const BoxId box : rules.derived().upper - state.filled) {
    const int needed = pointsToStayOnCourse(rules, state, box);
    if (needed == 0) continue;
    const BoxScores& scores = rules.derived().scores[box];
    for (const int points : scores.possible) seen += points < needed ? 1 : 0;
    for (const int points : scores.possibleAtOnce) seen += points < needed ? 1 : 0;
  }
  return seen;
}

int marginWeight(const Ruleset& rules, const Card& card, const ColumnState& state, BoxId box) {
  if (lessIsBetter(rules, box)) return -1;
  return rules.upperBonus() && rules.derived().upper.has(box) && !hasBonus(rules, state) ? card.upperWeight
                                                                                         : 1;
}

Cell cardBox(const Ruleset& rules, const Card& card, const State& state, const Roll& roll) {
  static thread_local std::vector<Move> moves;
  listScoringMoves(rules, state, roll, moves);
  if (isAnnounced(rules.columns()[0]) && !roll.announced) {
    moves.clear();
    for (const BoxId box : offeredBoxes(rules, state, 0)) moves.push_back(Move::announcing({0, box}));
  }
  const auto margin = [&](const Move& move) {
    const BoxId box = move.cell.box;
    const int points = effectOf(rules, state, move.cell, roll).filling.points;
    const int needed = pointsToStayOnCourse(rules, state[0], box);
    return marginWeight(rules, card, state[0], box) * (points - card.par[box]) -
           (needed > 0 && points < needed ? card.offCourse : 0);
  };
  Cell best = moves.front().cell;
  int most = margin(moves.front());
  for (const Move& move : std::span(moves).subspan(1)) {
    const int own = margin(move);
    if (own > most) best = move.cell;
    most = std::max(most, own);
  }
  return best;
}

Move cardMove(const Ruleset& rules, const Card& card, const State& state, const Roll& roll) {
  if (isAnnounced(rules.columns()[0]) && !roll.announced)
    return Move::announcing(cardBox(rules, card, state, roll));
  if (roll.rollsLeft > 0 && cardRerolls(rules)) {
    const Sight sight(rules, state, roll);
    std::optional<Dice> kept;
    for (auto rule = card.rules.begin(); rule != card.rules.end() && !kept; ++rule) {
      if (sight.meets(*rule)) kept = keptBy(rules, rule->shape, roll.dice, sight.faces());
    }
    if (!kept) kept = keptBy(rules, card.otherwise, roll.dice, sight.faces()).value_or(Dice());
    if (*kept != roll.dice) return Move::keeping(*kept);
  }
  return Move::scoring(cardBox(rules, card, state, roll));
}

}  // namespace yatz
