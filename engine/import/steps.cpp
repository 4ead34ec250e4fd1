#include "engine/import/steps.hpp"

#include <algorithm>

#include "engine/rules/derived.hpp"
#include "engine/rules/turn_rules.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"

namespace yatz::importer {
namespace {

Dice joined(Dice dice, Dice more, int sign = 1) {
  for (const int face : more.faces()) dice = dice.with(face, sign);
  return dice;
}

[[noreturn]] void refuse(const Message& why) { throw InputError("record", why); }

}  // namespace

void TurnBuilder::add(int line, const Step& step) try {
  if (line_ == 0) line_ = line;
  if (turn_.rolls.size() > limits::kTurnRolls) return;
  if (turn_.finalDice && (step.kind != Step::Kind::final || turn_.finalDice != step.dice)) refuse(Message("record.after_final"));
  switch (step.kind) {
    case Step::Kind::gap: hasGap_ = true; return;
    case Step::Kind::final: turn_.finalDice = step.dice; return;
    case Step::Kind::roll: return addRoll(step);
    case Step::Kind::keep: return addKeep(chosen(step));
    case Step::Kind::announce:
      if (turn_.announced || turn_.rolls.size() > 1) refuse(Message("record.late_announcement"));
      turn_.announced = cellOf(step.box, true);
      return;
    case Step::Kind::thrown: break;
  }
  if (turn_.rolls.empty()) refuse(Message("record.keep_without_roll"));
  const RecordedRoll& last = turn_.rolls.back();
  const Dice thrown = chosen(step);
  // After a keep, these either say it again or are the dice that came.
  if (last.kept && joined(*last.kept, thrown) == last.dice) return;
  if (last.kept || (thrown.size() == last.dice.size() && thrown != last.dice)) return addRoll(step);
  if (!last.dice.contains(thrown))
    refuse(Message("play.roll_absent", {{"thrown", spaced(thrown)}, {"dice", spaced(last.dice)}}));
  addKeep(joined(last.dice, thrown, -1));
} catch (const InputError& error) {
  attempt_.fault(line, error.parts());
}

Dice TurnBuilder::chosen(const Step& step) const {
  const Dice roll = turn_.rolls.empty() ? Dice() : turn_.rolls.back().dice;
  Dice dice = step.dice;
  for (const int face : step.every.faces()) dice = dice.with(face, step.every.size() == kFaces ? roll.count(face) : std::max(roll.count(face), 1));
  if (!step.isHyphenated || isHyphenated_ || dice.size() != 2) return dice;
  Dice run;
  for (int face = dice.faces().front(); face <= dice.faces().back(); ++face) run = run.with(face);
  return run.size() > 2 && roll.contains(run) ? run : dice;
}

void TurnBuilder::addRoll(const Step& step) {
  std::vector<RecordedRoll>& rolls = turn_.rolls;
  const int lacking = attempt_.rules->dice() - step.dice.size();
  Dice dice = step.dice;
  if (lacking > 0 && endsInKeep() && !hasGap_) {
    // Someone who notes only the new dice may also note only those that are newly kept.
    RecordedRoll& last = rolls.back();
    const Dice whole = rolls.size() > 1 ? joined(rolls.end()[-2].kept.value_or(Dice()), *last.kept) : Dice();
    if (last.kept->size() != lacking && whole.size() == lacking && last.dice.contains(whole)) last.kept = whole;
    if (last.kept->size() == lacking) dice = joined(dice, *last.kept);
  } else if (lacking > 0 && !rolls.empty() && !hasGap_ && rolls.back().dice.contains(dice)) {
    return addKeep(dice);
  }
  if (lacking == 0) isHyphenated_ = step.isHyphenated;
  hasGap_ ? void(turn_.finalDice = dice) : rolls.push_back({dice});
}

void TurnBuilder::addKeep(Dice kept) {
  if (hasGap_) refuse(Message("record.after_final"));
  if (turn_.rolls.empty() || turn_.rolls.back().kept.value_or(kept) != kept) refuse(Message("record.keep_without_roll"));
  turn_.rolls.back().kept = kept;
}

Cell TurnBuilder::cellOf(const Meaning& box, bool isAnnouncement) const {
  const Ruleset& rules = *attempt_.rules;
  if (box.column || rules.columns().size() == 1) return box.cell();
  if (turn_.announced && turn_.announced->box == box.box) return *turn_.announced;
  return isAnnouncement ? findAnnounced(rules, rules.boxes()[box.box].id) : findCell(rules, rules.boxes()[box.box].id);
}

Mark TurnBuilder::finish(int line, const Score& score) {
  const Ruleset& rules = *attempt_.rules;
  turn_.line = line_ == 0 ? line : line_;
  Mark mark{turn_.line, score.label, score.box};
  try {
    if (score.box.isBox()) turn_.box = cellOf(score.box, false), mark.meaning.column = turn_.box->column;
  } catch (const InputError& error) {
    attempt_.fault(line, error.parts());
    turn_.box = score.box.cell();
  }
  turn_.points = score.points;
  turn_.extraPoints = score.extra;
  turn_.spare = score.spare;
  if (const auto dice = turn_.lastDice(); score.isServed && turn_.box && !turn_.points && dice && dice->size() == rules.dice())
    turn_.points = rules.derived().scores[turn_.box->box].on(1).ordinary[handId(*dice)];
  if (turn_.points) mark.entry = {Entry::Kind::number, *turn_.points};
  mark.entry.total = score.total;
  mark.entry.isTotalBare = score.isTotalBare;
  mark.isOpen = line_ == 0 && !score.isTurn;
  mark.turn = std::make_shared<RecordedTurn>(std::exchange(turn_, {}));
  line_ = 0;
  hasGap_ = false;
  return mark;
}

}  // namespace yatz::importer
