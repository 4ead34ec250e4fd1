#include "engine/import/turn.hpp"

#include "engine/rules/derived.hpp"
#include "engine/rules/turn_rules.hpp"

namespace yatz::importer {
namespace {

void require(bool holds, MessageKey otherwise) {
  if (!holds) throw InputError("record", Message(std::move(otherwise)));
}

/// The dice of a roll that an act picks. `1-4` means 1, 2, 3 and 4 if the roll has them all, unless the
/// writer joins all dice with hyphens.
Dice chosenBy(const Act& act, Dice roll, bool rollsHaveHyphens) {
  Dice dice = act.isAll ? joined(act.dice, roll) : act.dice;
  for (const int face : act.every.faces()) {
    dice = dice.with(face, roll.count(face) == 0 ? 1 : roll.plain().count(face));
    if (roll.odd() == face) dice = dice.withOdd(face);
  }
  if (!act.isHyphenated || rollsHaveHyphens || dice.size() != 2) return dice;
  Dice run;
  for (int face = dice.faces().front(); face <= dice.faces().back(); ++face) run = run.with(face);
  return run.size() > 2 && roll.contains(run) ? run : dice;
}

}  // namespace

void TurnBuilder::add(int line, const Act& act) try {
  using enum Act::Kind;
  if (line_ == 0) line_ = line;
  if (turn_.rolls.size() > limits::kTurnRolls) return;
  require(!turn_.finalDice || (act.kind == final && turn_.finalDice == act.dice), "record.after_final");
  const RecordedRoll last = turn_.rolls.empty() ? RecordedRoll() : turn_.rolls.back();
  const Dice dice = chosenBy(act, last.dice, isHyphenated_);
  if (act.kind == gap) hasGap_ = true;
  if (act.kind == final) turn_.finalDice = act.dice;
  if (act.kind == roll) addRoll(act);
  if (act.kind == keep) addKeep(dice);
  if (const Sense& box = act.announced; act.kind == announce) {
    require(!turn_.announced && turn_.rolls.size() < 2, "record.late_announcement");
    turn_.announced =
        box.column || !hasColumns(rules_) ? box.cell() : findAnnounced(rules_, rules_.boxes()[box.box].id);
  }
  // After a keep, `thrown` dice are either the rest of the same roll, which adds nothing, or the new dice.
  if (act.kind != thrown || (last.kept && joined(*last.kept, dice) == last.dice)) return;
  require(!turn_.rolls.empty(), "record.keep_without_roll");
  if (last.kept || (dice.size() == last.dice.size() && dice != last.dice)) return addRoll(act);
  if (last.dice.contains(dice)) return addKeep(last.dice - dice);
  throw InputError("", Message("play.roll_absent", {{"thrown", spaced(dice)}, {"dice", spaced(last.dice)}}));
} catch (const InputError& error) {
  attempt_.fault(line, error.parts());
}

void TurnBuilder::addRoll(const Act& act) {
  std::vector<RecordedRoll>& rolls = turn_.rolls;
  const int lacking = rules_.dice() - act.dice.size();
  if (lacking == 0) isHyphenated_ = act.isHyphenated;
  if (hasGap_) return void(turn_.finalDice = act.dice);
  if (lacking <= 0 || rolls.empty()) return rolls.push_back({act.dice});
  RecordedRoll& last = rolls.back();
  if (!last.kept) return last.dice.contains(act.dice) ? addKeep(act.dice) : rolls.push_back({act.dice});
  // Someone who notes only the new dice may also note only those that are newly kept.
  const Dice whole = joined(rolls.size() > 1 ? rolls.end()[-2].kept.value_or(Dice()) : Dice(), *last.kept);
  if (last.kept->size() != lacking && whole.size() == lacking && last.dice.contains(whole)) last.kept = whole;
  rolls.push_back({last.kept->size() == lacking ? joined(act.dice, *last.kept) : act.dice});
}

void TurnBuilder::addKeep(Dice kept) {
  require(!hasGap_, "record.after_final");
  require(!turn_.rolls.empty() && turn_.rolls.back().kept.value_or(kept) == kept, "record.keep_without_roll");
  turn_.rolls.back().kept = partMeant(turn_.rolls.back().dice, kept);
}

Mark TurnBuilder::finish(int line, const Clause& end, bool isTurn) {
  Mark mark = end.mark;
  RecordedTurn turn = std::exchange(turn_, {});
  mark.line = turn.line = isOpen() ? line_ : line;
  std::optional<ColumnId>& column = mark.sense.column;
  if (!column && turn.announced && turn.announced->box == mark.sense.box) column = turn.announced->column;
  try {
    if (!column && end.hasBox() && !attempt_.brief.suppliesColumns())
      column = findCell(rules_, rules_.boxes()[mark.sense.box].id).column;
  } catch (const InputError& error) {
    attempt_.fault(line, error.parts());
  }
  turn.isServed = end.isServed;
  if (end.hasBox()) turn.box = mark.cell();
  std::tie(turn.points, turn.extraPoints, turn.spare) = std::tie(end.points, end.extra, end.spare);
  if (const Dice dice = turn.lastDice().value_or(Dice());
      end.isServed && turn.box && !end.points && dice.size() == rules_.dice())
    turn.points = rules_.derived().scores[turn.box->box].on(1).ordinary[latticeOf(rules_).handId(dice)];
  if (turn.points) mark.entry.kind = Entry::Kind::number, mark.entry.points = *turn.points;
  if (isOpen() || isTurn || turn.points) mark.turn = std::make_shared<RecordedTurn>(std::move(turn));
  line_ = 0, hasGap_ = false;
  return mark;
}

}  // namespace yatz::importer
