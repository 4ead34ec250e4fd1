#include "cli/play/match.hpp"

#include "cli/words.hpp"

namespace yatz {
namespace {

/// Removes the last thing that happened in a turn. Returns whether that was a move, and not dice.
bool stepBack(RecordedTurn& turn) {
  if (turn.box) {
    turn.box.reset();
    turn.points.reset();
    turn.bonus.reset();
  } else if (turn.finalDice) {
    turn.finalDice.reset();
    return false;
  } else if (!turn.rolls.empty() && turn.rolls.back().kept) {
    turn.rolls.back().kept.reset();
  } else if (turn.announced && turn.rolls.size() <= 1) {
    turn.announced.reset();
  } else {
    if (!turn.rolls.empty()) turn.rolls.pop_back();
    return false;
  }
  return true;
}

}  // namespace

Match::Match(Record record) : record_(std::move(record)), replay_(replay(record_)) {
  if (!isMidTurn()) return;
  // Play can only go on from what the rules allow.
  record_.turns.back() = replay_.turns.back().turn;
  replay_ = replay(record_);
  if (const auto now = roll()) checkRoll(sheet(), *now);
}

std::vector<Sheet> Match::opponents() const {
  std::vector<Sheet> others;
  for (std::size_t after = 1; after < sheets().size(); ++after)
    others.push_back(lawfulSheet(sheets()[(seat() + after) % sheets().size()]));
  return others;
}

std::optional<Roll> Match::roll() const {
  const RecordedTurn now = turn();
  const std::optional<Dice> dice = now.lastDice();
  if (!dice) return std::nullopt;
  return Roll{*dice, now.finalDice ? 0 : rules().rolls() - rollsMade(), now.announced};
}

Dice Match::kept() const {
  const RecordedTurn now = turn();
  return now.rolls.empty() ? Dice() : now.rolls.back().kept.value_or(Dice());
}

void Match::addRoll(Dice dice) {
  RecordedTurn now = turn();
  checkRoll(sheet(), {dice, rules().rolls() - rollsMade() - 1, now.announced});
  if (!dice.contains(kept()))
    throw InputError("dice", Message("play.kept_missing", spaced(dice), spaced(kept())));
  now.rolls.push_back({dice});
  replaceTurn(std::move(now));
}

void Match::addFinalDice(Dice dice) {
  RecordedTurn now = turn();
  checkRoll(sheet(), {dice, 0, now.announced});
  now.finalDice = dice;
  replaceTurn(std::move(now));
}

void Match::play(const Move& move) {
  const Roll lying = roll().value();
  Sheet trial = sheet();
  checkMove(trial, lying, move);
  RecordedTurn now = turn();
  if (move.kind == Move::Kind::keep) {
    now.rolls.back().kept = move.kept;
  } else if (move.kind == Move::Kind::announce) {
    now.announced = move.cell;
  } else {
    now.box = move.cell;
    now.points = score(trial, move.cell, lying.dice).points;
  }
  replaceTurn(std::move(now));
}

void Match::writePoints(Cell cell, int points, std::optional<int> bonus) {
  Sheet trial = sheet();
  trial.write(cell, points);
  trial.check();
  RecordedTurn now = turn();
  now.box = cell;
  now.points = points;
  now.bonus = bonus;
  replaceTurn(std::move(now));
}

void Match::replaceTurn(RecordedTurn turn) {
  Record record = record_;
  if (isMidTurn()) record.turns.pop_back();
  record.turns.push_back(std::move(turn));
  Replay followed = replay(record);
  if (followed.slips.size() > replay_.slips.size()) throw InputError("move", followed.slips.back().reason);
  record_ = std::move(record);
  replay_ = std::move(followed);
}

bool Match::undo(bool diceAreTyped) {
  Record record = record_;
  for (bool typed = false; !typed;) {
    if (record.turns.empty()) return false;
    RecordedTurn& last = record.turns.back();
    typed = (stepBack(last) || diceAreTyped) && record.players[last.player].computer.empty();
    if (last.rolls.empty() && !last.finalDice && !last.announced) record.turns.pop_back();
  }
  *this = Match(std::move(record));
  return true;
}

}  // namespace yatz
