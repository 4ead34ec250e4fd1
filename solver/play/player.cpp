#include "solver/play/player.hpp"

#include "solver/advice/average_source.hpp"

namespace yatz {

FinalRoll playTurn(const TurnValues& turn, Random& random, const TurnValues* tieBreak) {
  const Ruleset& rules = turn.game().rules();
  Roll roll{random.roll(rules.dice()), rules.rolls() - 1};
  while (true) {
    const Move move = turn.best(roll, tieBreak);
    if (move.kind == Move::Kind::score) return {roll, move.cell};
    if (move.kind == Move::Kind::announce) {
      roll.announced = move.cell;
    } else {
      roll.dice = random.roll(rules.dice(), move.kept);
      --roll.rollsLeft;
    }
  }
}

Player::Player(Store& store, Shelf& shelf, Context context)
    : store_(store),
      shelf_(shelf),
      context_(std::move(context)),
      average_(*shelf.game()),
      chance_(*shelf.game()) {}

void Player::takeTurn(Sheet& sheet, Random& random, const Goal* goal) {
  const Standing own{stateOf(sheet), goal == nullptr ? 0 : sheet.score()};
  // An endgame, once solved, serves the rest of its game.
  if (!values_ || !values_->exact()) values_ = averageValues(store_, shelf_, own.state, context_);
  average_.solve(own.state, own.score, *values_);
  if (goal != nullptr)
    chance_.solve(own.state, own.score, *chanceValues(store_, shelf_, own, *goal, context_));
  const FinalRoll last = goal == nullptr ? playTurn(average_, random) : playTurn(chance_, random, &average_);
  score(sheet, last.cell, last.roll.dice);
}

void Player::playGame(Sheet& sheet, Random& random, const Goal* goal) {
  startGame();
  for (int turns = sheet.turnsLeft(); turns > 0; --turns) takeTurn(sheet, random, goal);
}

}  // namespace yatz
