#include "solver/turn/turn_view.hpp"

#include <cmath>

namespace yatz {

void TurnView::appraise(TurnPlan& plan, int lane, const State& state, int score, const Values& values) {
  plan_ = &plan;
  state_ = state;
  slots_ = {reinterpret_cast<float*>(plan.worth().data()) + lane, kLanes};
  largest_ = values.appraiseSlots(plan.game(), state, score, slots_);
}

float TurnView::largestExpectation() const {
  float largest = std::abs(start_);
  for (std::size_t i = 0; i < plan_->keepCount(); ++i) {
    const float value = keeps_.first[i * keeps_.stride];
    largest = std::max(largest, value > kNever / 1e6F ? std::abs(value) : 0);
  }
  return largest;
}

float TurnView::ofMove(const Roll& roll, const Move& move) const {
  if (servedWins_ && roll.rollsLeft == rolls().rerolls() && winsIfServed(game().rules(), roll.dice)) return 1;
  const Lattice& lattice = game().lattice();
  if (move.kind == Move::Kind::keep)
    return ofKeeps(roll.rollsLeft, roll.announced)[lattice.keepId(move.kept)];
  float value = slots_[game().slotFor(state_, move.cell, roll)];
  if (move.kind == Move::Kind::announce && roll.rollsLeft > 0) {
    const auto keeps = ofKeeps(roll.rollsLeft, move.cell);
    for (const KeepId keep : lattice.keepsWithin(roll.dice)) value = std::max(value, keeps[keep]);
  }
  return value;
}

Move TurnView::best(const Roll& roll, const TurnView* tieBreak) const {
  listMoves(game().rules(), state_, roll, moves_);
  return bestListed(roll, tieBreak);
}

Cell TurnView::bestBox(const Roll& roll) const {
  listScoringMoves(game().rules(), state_, roll, moves_);
  return bestListed(roll, nullptr).cell;
}

Move TurnView::bestListed(const Roll& roll, const TurnView* tieBreak) const {
  const Move* chosen = moves_.data();
  float most = ofMove(roll, *chosen);
  // Most moves are keeps. They come last, in the order of `keepsWithin`, which spares working out their ids.
  const bool hasKeeps = moves_.back().kind == Move::Kind::keep;
  const auto keeps = hasKeeps ? ofKeeps(roll.rollsLeft, roll.announced) : keeps_;
  const HandId hand = game().lattice().handId(roll.dice);
  const KeepId* keep = game().lattice().keepsWithin(hand).data();
  const float tie = noise();
  for (const Move& move : moves_) {
    const float value = move.kind == Move::Kind::keep ? keeps[*keep++]
                        : move.kind == Move::Kind::score
                            ? slots_[game().slotFor(state_, move.cell, hand, roll.rollsLeft)]
                            : ofMove(roll, move);
    const bool winsTie = tieBreak != nullptr && value >= most - tie &&
                         tieBreak->ofMove(roll, move) > tieBreak->ofMove(roll, *chosen) + tieBreak->noise();
    if (value > most + tie || winsTie) {
      chosen = &move;
      most = std::max(most, value);
    }
  }
  return *chosen;
}

}  // namespace yatz
