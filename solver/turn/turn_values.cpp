#include "solver/turn/turn_values.hpp"

#include <cmath>
#include <limits>

namespace yatz {

TurnValues::TurnValues(const Game& game) : game_(game), plan_(game), bySlot_(game.slots()) {}

void TurnValues::solve(const State& state, int score, const Values& values) {
  state_ = state;
  game_.listSteps(state, steps_);
  worth_.resize(steps_.size());
  values.appraise(state, score, steps_, worth_);
  float largest = 0;
  for (std::size_t i = 0; i < steps_.size(); ++i) {
    bySlot_[steps_[i].slot] = worth_[i];
    plan_.worth()[steps_[i].slot].fill(worth_[i]);
    largest = std::max(largest, std::abs(worth_[i]));
  }
  largest_ = largest;
  noise_ = 2 * largest * std::numeric_limits<float>::epsilon();

  plan_.planFor(state);
  firstKeep_.assign(1, 0);
  for (const Route& route : plan_.routes())
    firstKeep_.push_back(firstKeep_.back() + route.rerolls * keepsBelow(game_.rules().dice()));
  keeps_.resize(firstKeep_.back());
  Lanes value;
  plan_.play(1, {&value, keeps_.data()});
  start_ = value[0];
}

float TurnValues::largestExpectation() const {
  float largest = std::abs(start_);
  for (const float value : keeps_) largest = std::max(largest, value > kNever / 1e6F ? std::abs(value) : 0);
  return largest;
}

SpanBy<KeepId, const float> TurnValues::ofKeeps(int rollsLeft, std::optional<Cell> announced) const {
  const std::size_t count = keepsBelow(game_.rules().dice());
  return {keeps_.data() + firstKeep_[plan_.routeOf(announced)] + (rollsLeft - 1) * count, count};
}

float TurnValues::ofMove(const Roll& roll, const Move& move) const {
  if (move.kind == Move::Kind::keep) return ofKeeps(roll.rollsLeft, roll.announced)[keepId(move.kept)];
  float value = bySlot_[game_.slotFor(state_, move.cell, roll)];
  if (move.kind == Move::Kind::announce && roll.rollsLeft > 0) {
    const auto keeps = ofKeeps(roll.rollsLeft, move.cell);
    for (const KeepId keep : keepsWithin(roll.dice)) value = std::max(value, keeps[keep]);
  }
  return value;
}

Move TurnValues::best(const Roll& roll, const TurnValues* tieBreak) const {
  listMoves(game_.rules(), state_, roll, moves_);
  return bestListed(roll, tieBreak);
}

Cell TurnValues::bestBox(const Roll& roll) const {
  listScoringMoves(game_.rules(), state_, roll, moves_);
  return bestListed(roll, nullptr).cell;
}

Move TurnValues::bestListed(const Roll& roll, const TurnValues* tieBreak) const {
  const Move* chosen = moves_.data();
  float most = ofMove(roll, *chosen);
  // Most moves are keeps. They come last, in the order of `keepsWithin`, which spares working out their ids.
  const bool hasKeeps = moves_.back().kind == Move::Kind::keep;
  const auto keeps = hasKeeps ? ofKeeps(roll.rollsLeft, roll.announced) : SpanBy<KeepId, const float>();
  const KeepId* keep = keepsWithin(roll.dice).data();
  const HandId hand = handId(roll.dice);
  for (const Move& move : moves_) {
    const float value = move.kind == Move::Kind::keep ? keeps[*keep++]
                        : move.kind == Move::Kind::score
                            ? bySlot_[game_.slotFor(state_, move.cell, hand, roll.rollsLeft)]
                            : ofMove(roll, move);
    const bool winsTie = tieBreak != nullptr && value >= most - noise_ &&
                         tieBreak->ofMove(roll, move) > tieBreak->ofMove(roll, *chosen) + tieBreak->noise_;
    if (value > most + noise_ || winsTie) {
      chosen = &move;
      most = std::max(most, value);
    }
  }
  return *chosen;
}

double startingValue(const Game& game, const Values& values) {
  TurnValues turn(game);
  turn.solve(game.start(), 0, values);
  return turn.start();
}

}  // namespace yatz
