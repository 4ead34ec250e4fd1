// Changing what was played: mending dice, amending and clearing a box, undo and redo.
#include <algorithm>

#include "engine/match/match.hpp"

namespace yatz {
namespace {

template <class Item>
void remember(std::vector<Item>& list, Item item) {
  if (list.size() == UndoHistory::kDepth) list.erase(list.begin());
  list.push_back(std::move(item));
}

std::vector<RecordedTurn>::iterator turnThatFilled(Record& record, std::size_t seat, Cell cell) {
  return std::find_if(record.turns.begin(), record.turns.end(),
                      [&](const RecordedTurn& turn) { return turn.player == seat && turn.box == cell; });
}

Sheet withoutBox(const Sheet& sheet, Cell cleared) {
  Sheet rest(sheet.rules());
  for (const Cell cell : sheet.rules()->cells()) {
    if (cell != cleared && sheet.isFilled(cell)) rest.write(cell, sheet.points(cell).value_or(0));
  }
  rest.setExtraYahtzees(sheet.extraYahtzees());
  return rest;
}

/// `before` is the player's sheet as the old turn began.
RecordedTurn amendedTurn(const Sheet& before, const RecordedTurn& old, const action::Amend& action) {
  RecordedTurn plain{action.seat};
  plain.box = action.to.value_or(action.cell);
  plain.finalDice = action.finalDice;
  plain.points = action.points;
  plain.extraPoints = action.extraPoints;
  if (!action.finalDice && old.lastDice()) {
    RecordedTurn withDice = plain;
    withDice.rolls = old.rolls;
    withDice.finalDice = old.finalDice;
    if (old.announced == plain.box) withDice.announced = old.announced;
    try {
      withDice.points = followSoundly(before, withDice).turn.points;
      return withDice;
    } catch (const InputError&) {
      if (!action.points) throw;
    }
  }
  if (!plain.finalDice && !plain.points) plain.points = old.points;
  plain.points = followSoundly(before, plain).turn.points;
  return plain;
}

}  // namespace

Match Match::apply(const action::MendDice& action) const {
  if (!roll()) throw InputError("dice", Message("match.no_dice"));
  Record record = record_;
  RecordedTurn& now = record.turns.back();
  (now.finalDice ? *now.finalDice : now.rolls.back().dice) = action.dice;
  followSoundly(sheets()[seat()], now);
  return corrected(std::move(record));
}

Match Match::apply(const action::Amend& action) const {
  Record record = record_;
  Sheet& start = record.players.at(action.seat).start;
  if (start.isFilled(action.cell)) {
    const Cell to = action.to.value_or(action.cell);
    const int points = action.finalDice ? rules().points(to.box, *action.finalDice)
                                        : action.points.value_or(start.points(action.cell).value_or(0));
    start = withoutBox(start, action.cell);
    start.write(to, points);
    start.check();
    return corrected(std::move(record));
  }

  auto turn = turnThatFilled(record, action.seat, action.cell);
  if (turn == record.turns.end())
    turn = record.turns.insert(turn - (record.isMidTurn() ? 1 : 0), RecordedTurn{action.seat});
  const Sheet* before = &start;
  for (const ReplayedTurn& earlier : std::span(replay_.turns).first(turn - record.turns.begin())) {
    if (earlier.turn.player == action.seat) before = &earlier.after;
  }
  *turn = amendedTurn(*before, *turn, action);
  return corrected(std::move(record));
}

Match Match::apply(const action::Clear& action) const {
  if (!sheets().at(action.seat).isFilled(action.cell))
    throw InputError("box", Message("match.box_open", rules().cellName(action.cell)));
  Record record = record_;
  if (Sheet& start = record.players[action.seat].start; start.isFilled(action.cell)) {
    start = withoutBox(start, action.cell);
    start.check();
  } else {
    record.turns.erase(turnThatFilled(record, action.seat, action.cell));
  }
  return corrected(std::move(record));
}

/// Later turns keep their points even where the change makes a slip of them.
Match Match::corrected(Record record) const {
  // Forget the line numbers, so that an error in the change is not blamed on a line of the old text.
  for (RecordedTurn& turn : record.turns) turn.line = 0;
  Match next(std::move(record), margin_);
  // Building `next` drops any step of the unfinished turn that the change made illegal. The edit that undoes
  // the change is therefore worked out from `next`, not from `record`.
  Margin margin = margin_;
  margin.isSeated = true;
  margin.history.undone.clear();
  remember(margin.history.corrections, {editBetween(next.record_, record_), stepsIn(next.record_)});
  return Match(std::move(next.record_), std::move(margin));
}

bool Match::isPersons(const TakenStep& step) const {
  return record_.players[step.seat].computer.empty() &&
         (step.move || margin_.rolling.value_or(Rolling()).realDice);
}

bool Match::canUndo() const {
  for (Record record = record_; margin_.history.corrections.empty();) {
    if (record.turns.empty()) return false;
    if (isPersons(stepBack(record))) break;
  }
  return true;
}

Match Match::apply(action::Undo /*action*/) const {
  if (!canUndo()) throw InputError("action", Message("match.nothing_to_undo"));
  Record record = record_;
  Margin margin = margin_;
  std::vector<Correction>& corrections = margin.history.corrections;
  std::optional<Correction> correction;
  const auto isAtCorrection = [&] {
    return !corrections.empty() && stepsIn(record) <= corrections.back().steps;
  };
  bool isDone = false;
  while (!isDone && !isAtCorrection()) isDone = isPersons(stepBack(record));
  if (!isDone) {
    correction = std::move(corrections.back());
    corrections.pop_back();
    record = edited(std::move(record), correction->back);
  }
  remember(margin.history.undone, {editBetween(record, record_), std::move(correction)});
  return Match(std::move(record), std::move(margin));
}

Match Match::apply(action::Redo /*action*/) const {
  if (!canRedo()) throw InputError("action", Message("match.nothing_to_redo"));
  const Undone& undone = margin_.history.undone.back();
  Margin margin = margin_;
  margin.history.undone.pop_back();
  if (undone.correction) remember(margin.history.corrections, *undone.correction);
  return Match(edited(record_, undone.forward), std::move(margin));
}

}  // namespace yatz
