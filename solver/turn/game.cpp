#include "solver/turn/game.hpp"

#include <algorithm>

namespace yatz {

Game::Game(Rules rules)
    : rules_(std::move(rules)), start_(startOf(*rules_)), takesAllThrown_(caresAllThrown(*rules_)) {
  for (int face = 1; face <= kFaces; ++face) {
    alikeHand_[face] = handId(Dice().with(face, rules_->dice()));
    alikeFace_[alikeHand_[face]] = face;
  }
  for (const BoxId box : rules_->derived().all) addBox(box);
  for (const Cell cell : rules_->cells()) cellOf_.insert(cellOf_.end(), outcomes(cell.box).size(), cell);
  plainSlots_ = cellOf_.size();
  slotsPerStock_ = plainSlots_ * (rules_->extraYahtzee() ? 2 : 1);
  stocks_ += mostSpare(*rules_, start_[0].spare, turnsLeft(*rules_, start_));
}

void Game::addBox(BoxId box) {
  const BoxScores& scores = rules_->derived().scores[box];
  const auto outcomeScoring = [&](int points) {
    return static_cast<std::uint8_t>(
        std::lower_bound(scores.possible.begin(), scores.possible.end(), points) - scores.possible.begin());
  };
  const Slot first = firstSlot_.emplace_back(static_cast<Slot>(slotsPerColumn_));
  slotsPerColumn_ += scores.possible.size();
  takesAlike_.resize(slotsPerColumn_);
  std::vector<Scoring>& byRoll = scorings_.emplace_back();
  for (const RollScores& roll : scores.byRoll) {
    OutcomeByHand outcomeOf;
    for (const int points : roll.ordinary) outcomeOf.push_back(outcomeScoring(points));
    Scoring& scoring =
        byRoll.emplace_back(Scoring{Payout(rules_->dice(), outcomeOf, moreIsBetter(*rules_, box))});
    for (int face = 1; face <= kFaces; ++face) {
      scoring.alike[face] = {first + outcomeOf[alikeHand_[face]], first + outcomeScoring(roll.joker[face])};
      for (const Slot slot : scoring.alike[face]) takesAlike_[slot] = 1;
    }
  }
}

Slot Game::slotFor(const State& state, Cell cell, HandId hand, int rollsLeft) const {
  const TurnRules turn(*rules_, state);
  const ColumnState& own = state[cell.column];
  const int number = turn.scoringRoll(column(cell.column), rollsLeft);
  const int face = alikeFace_[hand];
  Slot slot = firstSlot(cell) + payout(cell.box, number).outcomes[hand];
  if (face != 0 && extraYahtzeeApplies(*rules_, own.filled)) {
    const Placing placing = placeExtraYahtzee(*rules_, own, BoxSet::of(cell.box), face, number);
    slot = extraSlot(cell.box, number, face, placing.jokerValues, own.extras > 0);
  }
  return leaving(slot, turn.stockAfter(rollsLeft));
}

void Game::write(Slot slot, State& state, Sheet& sheet) const {
  // Most slots are plain, and spare the divisions.
  const bool isPlain = indexOf(slot) < plainSlots_;
  const std::size_t plain = isPlain ? indexOf(slot) : indexOf(slot) % plainSlots_;
  const Cell cell = cellOf_[plain];
  ColumnState& column = state[cell.column];
  if (!isPlain && earnsExtra(slot)) {
    column = afterExtra(*rules_, column);
    sheet.setExtraYahtzees(sheet.extraYahtzees() + 1);
  }
  const Filling filling =
      fill(*rules_, column, cell.box, outcomes(cell.box)[plain - indexOf(firstSlot(cell))]);
  column = filling.next;
  sheet.writeAsGiven(cell, filling.points);
  if (!rules_->spareRolls()) return;
  state[0].spare = indexOf(slot) / slotsPerStock_;
  sheet.setSpareRolls(state[0].spare);
}

void Game::listSteps(const State& state, std::vector<Step>& steps) const {
  steps.clear();
  const auto add = [&](ColumnId column, ColumnState from, bool extra) {
    from.spare = 0;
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

  const TurnRules turn(*rules_, state);
  const std::size_t withoutStock = steps.size();
  for (int stock = 1; stock <= turn.stockAfter(turn.rerolls()); ++stock) {
    for (std::size_t i = 0; i < withoutStock; ++i) {
      Step step = steps[i];
      step.slot = leaving(step.slot, stock);
      step.next.spare = stock;
      steps.push_back(step);
    }
  }
}

}  // namespace yatz
