#include "solver/turn/game.hpp"

#include <algorithm>

namespace yatz {

Game::Game(Rules rules)
    : rules_(std::move(rules)),
      passes_(lattice()),
      start_(startOf(*rules_)),
      takesAllThrown_(caresAllThrown(*rules_)),
      alikeFace_(lattice().handCount()) {
  for (const Dice alike : lattice().alikeHands()) {
    const auto [hand, face] = alikeHands_.emplace_back(lattice().handId(alike), alikeFace(alike));
    alikeFace_[hand] = face;
  }
  if (rules_->servedWin()) {
    OutcomeByHand wins;
    for (const HandId hand : lattice().hands().ids()) {
      wins.push_back(winsIfServed(*rules_, lattice().hands()[hand]) ? 1 : 0);
      servedChance_ += wins.back() * lattice().chanceOf(hand);
    }
    served_.emplace(lattice(), std::move(wins), true);
  }
  for (const BoxId box : rules_->derived().all) addBox(box);
  for (const Cell cell : rules_->cells()) cellOf_.insert(cellOf_.end(), outcomes(cell.box).size(), cell);
  plainSlots_ = cellOf_.size();
  for (Slot slot{}; takesAlike_.size() < plainSlots_; ++slot) takesAlike_.push_back(takesAlike_[slot]);
  slotsPerStock_ = plainSlots_ * (rules_->extraYahtzee() ? 2 : 1);
  stocks_ += mostSpare(*rules_, start_[0].spare, turnsLeft(*rules_, start_));
}

double Game::effortOfDice() const {
  // Unusual dice use the kernel's tabled passes, which take about twice as long for each set of dice.
  constexpr double kSetsOfFive = 462;
  return lattice().cup().isOrdinary() ? 1 : std::max(1.0, 2 * lattice().setCount() / kSetsOfFive);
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
    Scoring& scoring = byRoll.emplace_back(Scoring{Payout(lattice(), outcomeOf, moreIsBetter(*rules_, box))});
    for (const auto& [hand, face] : alikeHands_) {
      scoring.alike[face] = {first + outcomeOf[hand], first + outcomeScoring(roll.joker[face])};
      for (const Slot slot : scoring.alike[face]) takesAlike_[slot] = 1;
    }
  }
}

Slot Game::slotFor(const State& state, Cell cell, HandId hand, int rollsLeft) const {
  const TurnRules turn(*rules_, state);
  const int number = turn.scoringRoll(column(cell.column), rollsLeft);
  const int face = alikeFace_[hand];
  Slot slot = firstSlot(cell) + payout(cell.box, number).outcomes[hand];
  if (face != 0 && extraYahtzeeApplies(*rules_, state)) {
    const Placing placing =
        placeExtraYahtzee(*rules_, state, BoxSet::of(cell.box), lattice().hands()[hand], number);
    slot = extraSlot(cell, number, face, placing.jokerValues, extraYahtzeeEarns(*rules_, state));
  }
  return leaving(slot, turn.stockAfter(rollsLeft));
}

State Game::after(State state, const Step& step) const {
  Filling filling = hasAwards(*rules_)
                        ? writePoints(*rules_, state[step.cell.column], step.cell.box, step.points)
                        : Filling();
  filling.next = step.next;
  advance(*rules_, state, step.cell, filling);
  return state;
}

void Game::write(Slot slot, State& state, Sheet& sheet) const {
  // Most slots have no extra points and no stock, and need no division.
  const bool isPlain = indexOf(slot) < plainSlots_;
  const std::size_t plain = isPlain ? indexOf(slot) : indexOf(slot) % plainSlots_;
  const Cell cell = cellOf_[plain];
  ColumnState& column = state[cell.column];
  if (!isPlain && earnsExtra(slot)) {
    column = afterExtra(*rules_, column);
    sheet.setExtraYahtzees(sheet.extraYahtzees(cell.column) + 1, cell.column);
  }
  const Filling filling =
      fill(*rules_, column, cell.box, outcomes(cell.box)[plain - indexOf(firstSlot(cell))]);
  advance(*rules_, state, cell, filling);
  sheet.writeAsGiven(cell, filling.points);
  if (!rules_->spareRolls()) return;
  state[0].spare = indexOf(slot) / slotsPerStock_;
  sheet.setSpareRolls(state[0].spare);
}

void Game::listSteps(const State& state, std::vector<Step>& steps) const {
  steps.clear();
  const bool isTallied = hasAwards(*rules_);
  const auto add = [&](ColumnId column, ColumnState from, bool extra) {
    from.spare = 0;
    for (const BoxId box : nextBoxes(column, from.filled)) {
      Slot next = firstSlot({column, box});
      for (const int points : outcomes(box)) {
        const Slot slot = next;
        ++next;
        if (extra && !takesAlike(slot)) continue;
        const Filling filling = fill(*rules_, from, box, points);
        const Cell cell{column, box};
        const bool repeats =
            !steps.empty() && steps.back().cell == cell && steps.back().next == filling.next && !isTallied;
        steps.push_back({extra ? withExtra(slot) : slot, cell, filling.next,
                         gainOf(*rules_, state, cell, filling) + (extra ? extraGain(slot) : 0),
                         static_cast<std::int16_t>(filling.points), filling.reachesBonus, repeats});
      }
    }
  };
  for (ColumnId column = 0; column < std::ssize(rules_->columns()); ++column)
    add(column, state[column], false);
  for (ColumnId column = 0; column < columns() && extraYahtzeeEarns(*rules_, state); ++column)
    add(column, afterExtra(*rules_, state[column]), true);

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
