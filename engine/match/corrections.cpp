// Changing what was played: mending dice, amending and clearing a box, renaming, undo and redo.
#include <algorithm>

#include "engine/match/match.hpp"
#include "engine/rules/labels.hpp"
#include "engine/rules/moves.hpp"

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
  if (sheet.outline().open) throw InputError("action", Message("match.joined_late"));
  Sheet rest(sheet.rules());
  for (const Cell cell : sheet.rules()->cells()) {
    if (cell != cleared && sheet.isFilled(cell)) rest.write(cell, sheet.points(cell).value_or(0));
  }
  for (ColumnId column = 0; column < kMaxColumns; ++column)
    rest.setExtraYahtzees(sheet.extraYahtzees(column), column);
  if (sheet.knowsSpareRolls()) rest.setSpareRolls(std::min(sheet.spareRolls(), mostSpare(rest)));
  return rest;
}

/// In how many columns the box of Yahtzees must still get points before an extra one earns any.
int firstsLacking(const Sheet& sheet) {
  const Ruleset& rules = *sheet.rules();
  const auto& extra = rules.extraYahtzee();
  return extra ? static_cast<int>(rules.columns().size()) - sheet.progress({extra->box, true}) : 0;
}

void dropExtrasWithoutFirst(Sheet& sheet) {
  if (firstsLacking(sheet) == 0) return;
  for (ColumnId column = 0; column < kMaxColumns; ++column) sheet.setExtraYahtzees(0, column);
}

/// Throws InputError unless the turn is sound on this sheet.
RecordedTurn withPoints(const Sheet& before, RecordedTurn turn) {
  turn.points = followSoundly(before, turn).turn.points;
  if (turn.extraPoints == 0) turn.extraPoints.reset();
  return turn;
}

/// `before` is the player's sheet as the old turn began, and `old` is as `replay` completed it.
RecordedTurn amendedTurn(const Sheet& before, const RecordedTurn& old, const action::Amend& action) {
  RecordedTurn plain{action.seat};
  plain.box = action.to.value_or(action.cell);
  plain.finalDice = action.finalDice;
  plain.points = action.points;
  plain.spare = action.spare ? action.spare : old.spare;
  if (action.finalDice) return withPoints(before, plain);
  plain.extraPoints = action.extraPoints;

  // As much of the old turn is kept as still fits: its dice, or else its extra Yahtzee.
  RecordedTurn richer = plain;
  if (old.lastDice()) {
    richer.rolls = old.rolls;
    richer.finalDice = old.finalDice;
    if (old.announced == plain.box) richer.announced = old.announced;
  } else {
    richer.points = plain.points = action.points ? action.points : old.points;
    if (!action.extraPoints) richer.extraPoints = old.extraPoints;
  }
  try {
    return withPoints(before, richer);
  } catch (const InputError&) {
    if (!plain.points) throw;
    // The dice are dropped, but keep the count of spare rolls that they implied.
    if (!plain.spare && before.rules()->spareRolls() && before.knowsSpareRolls() && old.lastDice() &&
        !old.finalDice)
      plain.spare =
          TurnRules(*before.rules(), stateOf(before)).stockAfter(lastRollOf(before, old).roll.rollsLeft);
  }
  return withPoints(before, plain);
}

/// Drops written extra Yahtzee points that no first Yahtzee precedes any more. Extras that are only implied
/// by dice need no care, since `replay` works them out again.
void dropGroundlessExtras(Record& record) {
  if (!record.rules->extraYahtzee()) return;
  std::vector<int> lacking;
  lacking.reserve(record.players.size());
  for (const RecordedPlayer& player : record.players) lacking.push_back(firstsLacking(player.start));
  for (RecordedTurn& turn : record.turns) {
    if (lacking[turn.player] > 0) turn.extraPoints.reset();
    if (turn.box && turn.box->box == record.rules->extraYahtzee()->box && turn.points != 0)
      --lacking[turn.player];
  }
}

/// Keeps each note with its turn. One whose turn is removed gets a line of its own.
void moveNotes(std::vector<Note>& notes, const Edit& edit) {
  for (Note& note : notes) {
    if (note.turns >= edit.at + edit.count) {
      note.turns = note.turns + edit.turns.size() - edit.count;
    } else if (note.turns >= edit.at + edit.turns.size()) {
      note = {edit.at + edit.turns.size(), note.text};
    }
  }
}

}  // namespace

Match Match::apply(const action::MendDice& action) const {
  if (!record_.isMidTurn() || !record_.turns.back().lastDice())
    throw InputError("dice", Message(ErrorCode::illegalMove, "match.no_dice"));
  Record record = record_;
  RecordedTurn& now = record.turns.back();
  (now.finalDice ? *now.finalDice : now.rolls.back().dice) = action.dice;
  followSoundly(sheets()[now.player], now);
  return corrected(std::move(record));
}

Match Match::apply(const action::Amend& action) const {
  Record record = record_;
  Sheet& start = record.players.at(action.seat).start;
  if (start.isFilled(action.cell)) {
    if (action.extraPoints > 0) throw InputError("extra", Message("match.extra_on_start"));
    const Cell to = action.to.value_or(action.cell);
    const int points = action.finalDice ? rules().points(to.box, *action.finalDice)
                                        : action.points.value_or(start.points(action.cell).value_or(0));
    start = withoutBox(start, action.cell);
    start.write(to, points);
    dropExtrasWithoutFirst(start);
    start.check();
    return corrected(std::move(record));
  }

  const auto lastPlace = [&] { return record.turns.end() - (record_.isMidTurn() ? 1 : 0); };
  const auto turn = turnThatFilled(record, action.seat, action.cell);
  if (turn == record.turns.end()) {
    record.turns.insert(lastPlace(), amendedTurn(sheets()[action.seat], {}, action));
    return corrected(std::move(record));
  }
  const std::size_t place = turn - record.turns.begin();
  Sheet before = start;
  for (const ReplayedTurn& earlier : std::span(replay_.turns).first(place)) {
    if (earlier.turn.player == action.seat) before = earlier.after;
  }
  const RecordedTurn& old = replay_.turns[place].turn;
  if (const Cell to = action.to.value_or(action.cell);
      offeredBoxes(rules(), stateOf(before), to.column).has(to.box)) {
    *turn = amendedTurn(before, old, action);
  } else {
    // The column had not come down to that box yet, so the turn goes after those that lead to it.
    record.turns.erase(turn);
    record.turns.insert(lastPlace(),
                        amendedTurn(withoutBox(sheets()[action.seat], action.cell), old, action));
  }
  return corrected(std::move(record));
}

Match Match::apply(const action::Clear& action) const {
  if (!sheets().at(action.seat).isFilled(action.cell))
    throw InputError("box", Message("match.box_open", {{"box", asCell(rules(), action.cell)}}));
  Record record = record_;
  if (Sheet& start = record.players[action.seat].start; start.isFilled(action.cell)) {
    start = withoutBox(start, action.cell);
    dropExtrasWithoutFirst(start);
    start.check();
  } else {
    record.turns.erase(turnThatFilled(record, action.seat, action.cell));
  }
  return corrected(std::move(record));
}

Match Match::apply(const action::Rename& action) const {
  Match next = *this;
  next.record_.players.at(action.seat).name = action.name;
  return next;
}

/// The match with a corrected record, which undo can revert. Later turns keep their points, even if the
/// correction makes them illegal.
Match Match::corrected(Record record) const {
  // Forget the line numbers, so that an error in the change is not blamed on a line of the old text.
  for (RecordedTurn& turn : record.turns) turn.line = 0;
  dropGroundlessExtras(record);
  Match next(std::move(record), margin_);
  // Building `next` drops any act of the unfinished turn that the change made illegal. The edit that undoes
  // the change is therefore worked out from `next`, not from `record`.
  Margin margin = margin_;
  margin.isSeated = true;
  margin.history.undone.clear();
  moveNotes(margin.notes, editBetween(record_, next.record_));
  remember(margin.history.corrections, {editBetween(next.record_, record_), actsIn(next.record_)});
  return Match(std::move(next.record_), std::move(margin));
}

bool Match::isPersons(const TakenAct& act) const {
  return record_.players[act.seat].computer.empty() &&
         (act.move || margin_.rolling.value_or(Rolling()).realDice);
}

bool Match::canUndo() const {
  for (Record record = record_; margin_.history.corrections.empty();) {
    if (record.turns.empty()) return false;
    if (isPersons(takeBack(record))) break;
  }
  return true;
}

Match Match::apply(action::Undo /*action*/) const {
  if (!canUndo()) throw InputError("action", Message(ErrorCode::nothingToUndo, "match.nothing_to_undo"));
  Record record = record_;
  Margin margin = margin_;
  std::vector<Correction>& corrections = margin.history.corrections;
  std::optional<Correction> correction;
  const auto isAtCorrection = [&] {
    return !corrections.empty() && actsIn(record) <= corrections.back().acts;
  };
  bool isDone = false;
  while (!isDone && !isAtCorrection()) isDone = isPersons(takeBack(record));
  if (!isDone) {
    correction = std::move(corrections.back());
    corrections.pop_back();
    record = edited(std::move(record), correction->back);
  }
  moveNotes(margin.notes, editBetween(record_, record));
  remember(margin.history.undone, {editBetween(record, record_), std::move(correction)});
  return Match(std::move(record), std::move(margin));
}

Match Match::apply(action::Redo /*action*/) const {
  if (!canRedo()) throw InputError("action", Message(ErrorCode::nothingToUndo, "match.nothing_to_redo"));
  const Undone& undone = margin_.history.undone.back();
  Margin margin = margin_;
  margin.history.undone.pop_back();
  moveNotes(margin.notes, undone.forward);
  if (undone.correction) remember(margin.history.corrections, *undone.correction);
  return Match(edited(record_, undone.forward), std::move(margin));
}

}  // namespace yatz
