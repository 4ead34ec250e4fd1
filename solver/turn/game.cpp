#include "solver/turn/game.hpp"

#include <algorithm>

namespace yatz {

Game::Game(Rules rules) : rules_(std::move(rules)) {
  for (int face = 1; face <= kFaces; ++face) {
    alikeHand_[face] = handId(Dice().with(face, rules_->dice()));
    alikeFace_[alikeHand_[face]] = face;
  }
  for (const BoxId box : rules_->derived().all) addBox(box);
  for (const Cell cell : rules_->cells()) cellOf_.insert(cellOf_.end(), outcomes(cell.box).size(), cell);
  plainSlots_ = cellOf_.size();
}

void Game::addBox(BoxId box) {
  const BoxScores& scores = rules_->derived().scores[box];
  const auto outcomeScoring = [&](int points) {
    return static_cast<std::uint8_t>(
        std::lower_bound(scores.possible.begin(), scores.possible.end(), points) - scores.possible.begin());
  };
  OutcomeByHand outcomeOf;
  for (const int points : scores.ordinary) outcomeOf.push_back(outcomeScoring(points));
  // More points can be worse in a box that subtracts, or in the ordered pair, where they limit the other box.
  // In a face box they never are, but a learned estimate may say so.
  const bool moreIsBetter =
      !rules_->boxes()[box].subtract && !(rules_->derived().pair | rules_->derived().upper).has(box);
  payouts_.emplace_back(rules_->dice(), outcomeOf, moreIsBetter);

  firstSlot_.push_back(Slot{slotsPerColumn_});
  slotsPerColumn_ += scores.possible.size();
  takesAlike_.resize(slotsPerColumn_);
  auto& alike = alikeSlot_.emplace_back();
  for (int face = 1; face <= kFaces; ++face) {
    alike[face] = {firstSlot_[box] + outcomeOf[alikeHand_[face]],
                   firstSlot_[box] + outcomeScoring(scores.joker[face])};
    for (const Slot slot : alike[face]) takesAlike_[slot] = 1;
  }
}

int Game::mostPoints() const {
  int boxes = 0;
  for (const BoxId box : rules_->derived().all) boxes += outcomes(box).back();
  int column = boxes;
  if (const auto& bonus = rules_->upperBonus()) column += bonus->points + (bonus->addExcess ? boxes : 0);
  if (const auto& extra = rules_->extraYahtzee()) column += extra->points * rules_->derived().all.size();
  int sheet = 0;
  for (const Column& each : rules_->columns()) sheet += column * each.multiplier;
  return sheet;
}

Slot Game::slotFor(const State& state, Cell cell, HandId hand) const {
  const ColumnState& column = state[cell.column];
  const int face = alikeFace_[hand];
  if (face == 0 || !extraYahtzeeApplies(*rules_, column.filled))
    return firstSlot(cell) + outcomesByHand(cell.box)[hand];
  const Placing placing = placeExtraYahtzee(*rules_, column.filled, BoxSet::of(cell.box), face);
  return extraSlot(cell.box, face, placing.jokerValues, column.extras > 0);
}

void Game::listSteps(const State& state, std::vector<Step>& steps) const {
  steps.clear();
  const auto add = [&](ColumnId column, ColumnState from, bool extra) {
    for (const BoxId box : nextBoxes(column, from.filled)) {
      Slot next = firstSlot({column, box});
      for (const int points : outcomes(box)) {
        const Slot slot = next;
        ++next;
        if (extra && !takesAlike(slot)) continue;
        const Filling filling = fill(*rules_, from, box, points);
        steps.push_back({extra ? withExtra(slot) : slot,
                         {column, box},
                         filling.next,
                         filling.gain * multiplier(column) + (extra ? extraGain() : 0),
                         static_cast<std::int16_t>(filling.points),
                         filling.reachesBonus});
      }
    }
  };
  for (ColumnId column = 0; column < std::ssize(rules_->columns()); ++column)
    add(column, state[column], false);
  if (state[0].extras > 0) add(0, afterExtra(*rules_, state[0]), true);
}

}  // namespace yatz
