// A match's forward play. corrections.cpp has the actions that change what was already played.
#include "engine/match/match.hpp"

#include <algorithm>

#include "engine/game/turn_rolls.hpp"
#include "engine/match/seating.hpp"
#include "engine/rules/moves.hpp"
#include "engine/text/spans.hpp"
#include "engine/text/text.hpp"

namespace yatz {

Match::Match(Record record, Margin margin)
    : record_(std::move(record)), margin_(std::move(margin)), replay_(replay(record_)) {
  seat_ = (margin_.isSeated ? nextBySeat : nextToPlay)(record_, replay_.sheets);
  if (servedWinner(record_)) seat_.reset();
  if (finished() || !record_.isMidTurn()) return;
  // An unfinished turn with a slip is cut down to its legal acts, so that play can go on from it.
  if (!replay_.turns.back().isSound) {
    record_.turns.back() = replay_.turns.back().turn;
    replay_ = replay(record_);
  }
  if (const auto now = roll()) checkRoll(sheet(), *now);
}

Match Match::after(const Action& action) const try {
  const bool playsOn =
      !std::holds_alternative<action::Amend>(action) && !std::holds_alternative<action::Clear>(action) &&
      !std::holds_alternative<action::Undo>(action) && !std::holds_alternative<action::Redo>(action) &&
      !std::holds_alternative<action::Rename>(action) &&
      // The dice of a served win can still be mended, since they may have been mistyped.
      !(std::holds_alternative<action::MendDice>(action) && servedWinner(record_));
  if (playsOn && finished()) throw InputError("action", Message(ErrorCode::gameOver, "error.sheet_full"));
  return std::visit([this](const auto& one) { return apply(one); }, action);
} catch (const InputError& error) {
  // The record was valid before this action, so blame the action.
  throw error.field() == "record" ? error.at("action") : error;
}

std::vector<Sheet> Match::opponents() const {
  std::vector<Sheet> others = opponentsOf(sheets(), seat());
  std::transform(others.begin(), others.end(), others.begin(), lawfulSheet);
  return others;
}

std::optional<Roll> Match::roll() const {
  const RecordedTurn now = turn();
  const std::optional<Dice> dice = now.lastDice();
  if (!dice) return std::nullopt;
  if (!now.finalDice) return lastRollOf(sheet(), now).roll;
  // Where no box takes a later roll, final dice can only be the first.
  const bool isFirst = !now.announced && !mayReroll(rules(), stateOf(sheet()));
  return Roll{*dice, isFirst ? rollsInTurn(sheet()) - 1 : 0, now.announced};
}

Dice Match::kept() const {
  const RecordedTurn now = turn();
  return now.rolls.empty() || now.finalDice ? Dice() : now.rolls.back().kept.value_or(Dice());
}

std::vector<Offer> Match::offers() const {
  std::optional<Roll> lying = roll();
  if (!lying) return {};
  const RecordedTurn now = turn();
  // Final dice may go wherever a first roll may, but score as a last one.
  const Roll scored{lying->dice, now.finalDice ? 0 : lying->rollsLeft};
  if (now.finalDice && now.rolls.empty()) lying->rollsLeft = rollsInTurn(sheet()) - 1;
  const State state = stateOf(sheet());
  std::vector<Offer> offers;
  for (Move move : legalMoves(sheet(), *lying)) {
    if (now.finalDice && move.kind == Move::Kind::keep) continue;
    if (now.finalDice && move.kind == Move::Kind::announce && rules().columns()[move.cell.column].allThrown)
      continue;
    if (now.finalDice) move.kind = Move::Kind::score;
    offers.push_back({move, move.kind == Move::Kind::score
                                ? effectOf(rules(), state, move.cell, scored).filling.points
                                : 0});
    Offer& offer = offers.back();
    for (int left = 1; now.finalDice && left <= rollsInTurn(sheet()) - rollsShown(now); ++left) {
      const int points = effectOf(rules(), state, move.cell, {scored.dice, left}).filling.points;
      if (points != offer.points && std::count(offer.earlier.begin(), offer.earlier.end(), points) == 0)
        offer.earlier.push_back(points);
    }
  }
  return offers;
}

Random Match::randomFor(Draw draw) const {
  const std::uint64_t place = seat() << 8 | static_cast<std::uint64_t>(sheet().turnsLeft());
  return Random(margin_.rolling.value_or(Rolling()).seed,
                place << 16 | turn().rolls.size() << 8 | static_cast<std::uint64_t>(draw));
}

Match Match::apply(const action::RollDice& action) const {
  RecordedTurn now = turn();
  const int rollsLeft = rollsInTurn(sheet()) - static_cast<int>(now.rolls.size()) - 1;
  if (rollsLeft < 0 || now.finalDice)
    throw InputError("dice", Message(ErrorCode::illegalMove, "error.keep_no_rolls"));
  // Typed dice may follow an unrecorded keep, but the match can't roll without knowing what was kept.
  if (!action.dice && roll()) throw InputError("dice", Message(ErrorCode::illegalMove, "match.keep_first"));
  const Dice dice = action.dice ? *action.dice : randomFor(Draw::dice).roll(rules().cup(), kept());
  checkRoll(sheet(), {dice, rollsLeft, now.announced});
  if (!dice.contains(kept()))
    throw InputError("dice", Message(ErrorCode::illegalMove, "match.kept_missing",
                                     {{"dice", spaced(dice)}, {"kept", spaced(kept())}}));
  now.rolls.push_back({dice});
  return action.dice ? withTypedDice(std::move(now)) : withTurn(std::move(now));
}

Match Match::apply(const action::FinalDice& action) const {
  RecordedTurn now = turn();
  if (now.finalDice || std::ssize(now.rolls) == rollsInTurn(sheet()))
    throw InputError("dice", Message(ErrorCode::illegalMove, "error.keep_no_rolls"));
  if (now.lastDice() == action.dice) {
    // Dice that were entered as a first roll turn out to be final. After later rolls, they already are.
    if (now.rolls.size() > 1) return *this;
    Record record = record_;
    record.turns.back().rolls.clear();
    record.turns.back().finalDice = action.dice;
    return corrected(std::move(record));
  }
  now.finalDice = action.dice;
  return withTypedDice(std::move(now));
}

Match Match::apply(const Move& move) const {
  if (!roll()) throw InputError("move", Message(ErrorCode::illegalMove, "match.no_dice"));
  const std::vector<Offer> legal = offers();
  auto* offer = firstOf(legal, [&](const Offer& one) { return one.move == move; });
  // `checkMove` throws with the reason. The only unlisted move that it lets through is announcing a box for
  // final dice.
  if (offer == nullptr) checkMove(sheet(), *roll(), move);
  RecordedTurn now = turn();
  if (move.kind == Move::Kind::keep) {
    now.rolls.back().kept = move.kept;
  } else if (move.kind == Move::Kind::announce) {
    now.announced = move.cell;
  } else {
    now.box = move.cell;
    now.points = offer->points;
  }
  return withTurn(std::move(now));
}

Match Match::apply(const action::WritePoints& action) const {
  Sheet trial = sheet();
  trial.write(action.cell, action.points);
  trial.check();
  RecordedTurn now = turn();
  now.box = action.cell;
  now.points = action.points;
  if (action.extraPoints > 0) now.extraPoints = action.extraPoints;
  now.spare = action.spare;
  return withTurn(std::move(now));
}

Match Match::apply(action::SeeAdvice /*action*/) const {
  if (!roll()) throw InputError("action", Message(ErrorCode::illegalMove, "match.no_dice"));
  Match next = *this;
  const RecordedTurn now = turn();
  next.record_.players[seat()].helped.emplace(player().start.turnsLeft() - sheets()[seat()].turnsLeft() + 1,
                                              now.finalDice ? 0 : std::ssize(now.rolls));
  return next;
}

/// Once a person has typed dice, undo takes dice back too.
Match Match::withTypedDice(RecordedTurn turn) const {
  Match next = withTurn(std::move(turn));
  if (player().computer.empty()) next.margin_.rolling = {margin_.rolling.value_or(Rolling()).seed, true};
  return next;
}

/// The match with `turn` in place of the turn being played.
Match Match::withTurn(RecordedTurn turn) const {
  Record record = record_;
  if (record.isMidTurn()) record.turns.pop_back();
  followSoundly(sheets()[seat()], turn);
  record.turns.push_back(std::move(turn));
  Margin margin = margin_;
  margin.history.undone.clear();
  return Match(std::move(record), std::move(margin));
}

}  // namespace yatz
