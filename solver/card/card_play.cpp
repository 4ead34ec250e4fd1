#include "solver/card/card_play.hpp"

#include <algorithm>

namespace yatz {

Sight::Sight(const Ruleset& rules, const State& state, const Roll& roll)
    : open_(roll.announced ? BoxSet::of(roll.announced->box) : offeredBoxes(rules, state, 0)),
      rollsLeft_(roll.rollsLeft),
      turnsLeft_((rules.derived().all - state[0].filled).size()),
      upperLeft_((rules.derived().upper - state[0].filled).size()),
      hasBonus_(hasBonus(rules, state[0])) {
  for (int face = 1; face <= kCardFaces; ++face)
    faces_ |= open_.meets(rules.derived().faceBox[face]) ? 1 << (face - 1) : 0;
}

bool Sight::shows(const Fact& fact) const {
  switch (fact.kind) {
    case Fact::Kind::boxOpen: return open_.has(static_cast<BoxId>(fact.number));
    case Fact::Kind::lastReroll: return rollsLeft_ == 1;
    case Fact::Kind::bonusEarned: return hasBonus_;
    case Fact::Kind::openAtMost: return turnsLeft_ <= fact.number;
    case Fact::Kind::upperOpenAtMost: break;
  }
  return upperLeft_ <= fact.number;
}

bool Sight::meets(const KeepRule& rule) const {
  return std::all_of(rule.conditions.begin(), rule.conditions.end(),
                     [&](const Condition& condition) { return shows(condition.fact) == condition.holds; });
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
    return marginWeight(rules, card, state[0], move.cell.box) *
           (effectOf(rules, state, move.cell, roll).filling.points - card.par[move.cell.box]);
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
