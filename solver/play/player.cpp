#include "solver/play/player.hpp"

namespace yatz {

void Player::takeTurn(Sheet& sheet, Random& random, const Goal* goal) {
  const Standing own{stateOf(sheet), goal == nullptr ? 0 : sheet.score()};
  // An endgame, once solved, serves the rest of its game.
  if (!values_ || !values_->exact()) values_ = sources_.averageValues(own.state);
  average_.solve(own.state, own.score, *values_);
  if (goal != nullptr) chance_.solve(own.state, own.score, *sources_.chanceValues(own, *goal));
  const FinalRoll last = goal == nullptr ? playTurn(average_, random) : playTurn(chance_, random, &average_);
  score(sheet, last.cell, last.roll);
}

void Player::playGame(Sheet& sheet, Random& random, const Goal* goal) {
  startGame();
  for (int turns = sheet.turnsLeft(); turns > 0; --turns) takeTurn(sheet, random, goal);
}

}  // namespace yatz
