#include "engine/game/replay.hpp"

#include <algorithm>
#include <utility>

#include "engine/rules/labels.hpp"
#include "engine/rules/moves.hpp"

namespace yatz {
namespace {

/// Follows one turn, and leaves in it only what can be trusted.
class TurnFollower {
 public:
  TurnFollower(const Sheet& sheet, const RecordedTurn& turn, std::vector<Slip>& slips,
               bool takesAnyPoints = false)
      : rules_(*sheet.rules()),
        lawful_(withStockFor(lawfulSheet(sheet), turn)),
        rolls_(rollsInTurn(lawful_)),
        result_{turn, sheet},
        turn_(result_.turn),
        slips_(slips),
        takesAnyPoints_(takesAnyPoints) {}

  ReplayedTurn follow() {
    if (lawful_.turnsLeft() == 0)
      throw InputError("record", Message(ErrorCode::gameOver, "error.sheet_full"));
    if (turn_.box && lawful_.isFilled(*turn_.box))
      throw InputError("record", Message(ErrorCode::boxFilled, "error.sheet_twice",
                                         {{"box", asCell(rules_, *turn_.box)}}));
    const std::optional<Dice> last = turn_.lastDice();
    settleAnnouncement();
    settleRollCount();
    settleKeeps();
    if (turn_.box) write(last);
    return result_;
  }

 private:
  void slip(std::vector<Message> reason) {
    result_.isSound = false;
    slips_.push_back({turn_.line, turn_.player, std::move(reason)});
  }
  const Column& columnOf(Cell cell) const { return rules_.columns()[cell.column]; }

  bool isLegal(const Roll& roll, const Move& move) {
    try {
      checkMove(lawful_, roll, move);
      return true;
    } catch (const InputError& error) {
      slip(error.parts());
      return false;
    }
  }

  void settleAnnouncement() {
    if (turn_.announced && !isAnnounced(columnOf(*turn_.announced))) {
      slip({Message(ErrorCode::illegalMove, "error.not_announceable",
                    {{"box", asCell(rules_, *std::exchange(turn_.announced, std::nullopt))}})});
    } else if (turn_.announced && lawful_.isFilled(*turn_.announced)) {
      slip({Message(ErrorCode::boxFilled, "error.sheet_twice",
                    {{"box", asCell(rules_, *std::exchange(turn_.announced, std::nullopt))}})});
    }
    if (turn_.announced || !turn_.box || !isAnnounced(columnOf(*turn_.box))) return;
    const auto& rolls = turn_.rolls;
    const bool threwAll = !turn_.finalDice && turn_.lastDice() &&
                          (rolls.size() == 1 ||
                           (rolls[rolls.size() - 2].kept == Dice() && mayReroll(rules_, stateOf(lawful_))));
    if (!threwAll || !columnOf(*turn_.box).allThrown) turn_.announced = turn_.box;
  }

  void settleRollCount() {
    auto& rolls = turn_.rolls;
    const bool isDry = turn_.box && !turn_.announced && takenBy(columnOf(*turn_.box)) == Takes::firstRoll;
    if (rolls.empty() && turn_.finalDice && (isDry || rolls_ == 1))
      rolls.push_back({*std::exchange(turn_.finalDice, std::nullopt)});
    if (rolls.empty()) return;
    const int count = rollsShown(turn_);
    const bool rerolls = turn_.announced || mayReroll(rules_, stateOf(lawful_));
    if (count <= (rerolls ? rolls_ : 1)) return;
    slip({rerolls
              ? Message(ErrorCode::illegalMove, "record.extra_roll", {{"count", count}, {"limit", rolls_}})
              : Message(ErrorCode::illegalMove, "error.keep_no_box")});
    // Nobody can say which of the later rolls is the one too many.
    turn_.finalDice = turn_.lastDice();
    rolls = {{rolls[0].dice}};
    overran_ = true;
  }

  void settleKeeps() {
    auto& rolls = turn_.rolls;
    for (std::size_t i = 0; i < rolls.size(); ++i) {
      if (!rolls[i].kept) continue;
      const Dice kept = *rolls[i].kept;
      const int rollsLeft = rolls_ - 1 - static_cast<int>(i);
      // Dice kept for the last roll are among the final dice too.
      const std::optional<Dice> next = i + 1 < rolls.size() ? rolls[i + 1].dice
                                       : rollsLeft == 1     ? turn_.finalDice
                                                            : std::nullopt;
      if (!isLegal({rolls[i].dice, rollsLeft, turn_.announced}, Move::keeping(kept))) {
        rolls[i].kept.reset();
      } else if (next && !next->contains(kept)) {
        slip({Message(ErrorCode::illegalMove, "record.kept_missing",
                      {{"kept", kept.text()}, {"dice", next->text()}})});
        rolls[i].kept.reset();
      }
    }
    if (turn_.finalDice && !overran_ && std::ssize(rolls) == rolls_ - 1 && !rolls.empty())
      rolls.push_back({*std::exchange(turn_.finalDice, std::nullopt)});
  }

  void write(std::optional<Dice> dice) {
    const Cell box = *turn_.box;

    if (!dice && !turn_.points)
      throw InputError("record",
                       Message(ErrorCode::badRecord, "record.no_points", {{"box", asCell(rules_, box)}}));
    std::optional<Effect> due;
    if (dice) {
      result_.last = lastRollOf(lawful_, turn_);
      due = effectOf(rules_, stateOf(lawful_), box, result_.last->roll);
    }
    if (!turn_.points) turn_.points = due->filling.points;
    if (!turn_.extraPoints) turn_.extraPoints = due ? due->extraYahtzeePoints : 0;
    Sheet& after = result_.after;
    const int bonusBefore = after.upperBonus(box.column);
    takesAnyPoints_ ? after.writeAsGiven(box, *turn_.points) : after.write(box, *turn_.points);
    // People write the upper bonus as `+35`, just like an extra Yahtzee's points. Don't mistake it for those.
    const int earned = after.upperBonus(box.column) - bonusBefore;
    const int extra = due ? due->extraYahtzeePoints : 0;
    if (earned > 0 && *turn_.extraPoints == earned &&
        (!rules_.extraYahtzee() || rules_.extraYahtzee()->points != earned))
      turn_.extraPoints = extra;
    if (const auto why = *turn_.extraPoints == 0 ? std::nullopt : addExtra(*turn_.extraPoints)) {
      if (!takesAnyPoints_) throw InputError("record", *why);
      slip({*why});
      turn_.extraPoints = extra != 0 && !addExtra(extra) ? extra : 0;
    }
    if (rules_.spareRolls() || turn_.spare) settleStock(due);
    lawfulSheet(after).check();
    if (const auto why = due ? std::nullopt : unholdable(rules_, box, *turn_.points)) return slip({*why});
    if (!due) return checkWithoutDice();

    bool legal = !overran_ && isLegal(result_.last->roll, Move::scoring(box));
    if (*turn_.points != due->filling.points) {
      slip({wrongPoints(rules_, box, *dice, due->filling.points, *turn_.points)});
      legal = false;
    }
    if (*turn_.extraPoints != due->extraYahtzeePoints) {
      slip({Message(
          ErrorCode::illegalMove, "record.wrong_extra",
          {{"dice", dice->text()}, {"due", due->extraYahtzeePoints}, {"given", *turn_.extraPoints}})});
      legal = false;
    }
    result_.scoredLegally = legal;
  }

  /// Sets the stock of spare rolls after the turn. If the number of rolls is unknown, the turn is assumed to
  /// have used all its own, and only those spare ones that the record shows.
  void settleStock(const std::optional<Effect>& due) {
    const TurnRules rolls(rules_, stateOf(lawful_));
    const int most = rolls.stockAfter(std::max(rolls_ - std::max(rollsShown(turn_), 1), 0));
    const bool isCounted = due && result_.last->isKnown && !overran_;
    const int likely = isCounted ? due->filling.next.spare : std::min(lawful_.spareRolls(), most);
    const bool isKnown = lawful_.knowsSpareRolls() && (isCounted || most == 0);
    if (turn_.spare && (*turn_.spare > most || (isKnown && *turn_.spare != likely))) {
      slip({rules_.spareRolls()
                ? Message(ErrorCode::badRecord, isKnown ? "record.wrong_spare" : "record.much_spare",
                          {{"given", *turn_.spare}, {"due", isKnown ? likely : most}})
                : Message(ErrorCode::badSheet, "error.sheet_no_spare")});
      turn_.spare.reset();
    }
    if (rules_.spareRolls())
      result_.after.setSpareRolls(turn_.spare.value_or(likely), isKnown || turn_.spare);
  }

  /// Adds an extra Yahtzee to the sheet, or returns why that is not allowed.
  std::optional<Message> addExtra(int points) {
    const auto& extra = rules_.extraYahtzee();
    if (extra && points != extra->points)
      return Message(ErrorCode::badRecord, "record.extra_size",
                     {{"points", points}, {"each", extra->points}});
    for (const Cell cell : rules_.cells()) {
      if (extra && cell.box == extra->box && lawful_.points(cell).value_or(0) == 0)
        return Message(ErrorCode::badSheet, "error.sheet_no_first", {{"box", asCell(rules_, cell)}});
    }
    Sheet sheet = result_.after;
    sheet.setExtraYahtzees(sheet.extraYahtzees(turn_.box->column) + 1, turn_.box->column);
    std::optional<Message> why = whyNoExtras(sheet);
    if (!why) result_.after = sheet;
    return why;
  }

  bool someYahtzeeScores(Cell box, int points) const {
    for (const Dice alike : latticeOf(rules_).alikeHands()) {
      for (int left = 0; left < rolls_; ++left) {
        if (effectOf(rules_, stateOf(lawful_), box, {alike, left}).filling.points == points) return true;
      }
    }
    return false;
  }

  void checkWithoutDice() {
    const Cell box = *turn_.box;
    if (turn_.announced && turn_.announced != box)
      slip({Message(ErrorCode::illegalMove, "error.move_announced",
                    {{"box", asCell(rules_, *turn_.announced)}})});
    if (!turn_.rolls.empty() && !overran_ && takenBy(columnOf(box)) == Takes::firstRoll)
      slip({Message(ErrorCode::illegalMove, "error.move_first_roll", {{"box", asCell(rules_, box)}})});
    if (*turn_.extraPoints != 0 && !someYahtzeeScores(box, *turn_.points))
      slip({Message(ErrorCode::illegalMove, "record.extra_points",
                    {{"box", asCell(rules_, box)}, {"points", *turn_.points}})});
    if (const auto why = whyShut(result_.after, box)) slip({*why});
    if (!rules_.derived().pair.has(box.box)) return;
    if (const auto clash = pairClash(result_.after, box.column)) slip({*clash});
  }

  const Ruleset& rules_;
  const Sheet lawful_;
  const int rolls_;
  ReplayedTurn result_;
  RecordedTurn& turn_;
  std::vector<Slip>& slips_;
  bool takesAnyPoints_;
  bool overran_ = false;
};

/// A starting sheet that doesn't give its spare rolls is taken to have the ruleset's starting stock.
std::vector<Sheet> startingSheets(const Record& record) {
  std::vector<Sheet> sheets;
  for (const RecordedPlayer& player : record.players) {
    sheets.push_back(player.start);
    if (record.rules->spareRolls()) sheets.back().setSpareRolls(player.start.spareRolls());
  }
  return sheets;
}

}  // namespace

ReplayedTurn followSoundly(const Sheet& sheet, const RecordedTurn& turn) {
  checkTurnDice(*sheet.rules(), turn);
  std::vector<Slip> slips;
  ReplayedTurn followed = TurnFollower(sheet, turn, slips).follow();
  if (!slips.empty()) throw InputError("move", slips.front().reason);
  return followed;
}

Replay replayAsWritten(const Record& record, std::vector<Slip>& faults) {
  Replay result{{}, startingSheets(record), record.slips};
  // After a gap in a column, every later box there would be a fault too.
  std::vector<bool> hasGap(record.players.size());
  for (const RecordedTurn& turn : record.turns) {
    try {
      if (!turn.box && &turn != &record.turns.back())
        throw InputError("record", Message(ErrorCode::badRecord, "record.unfinished"));
      Sheet& sheet = result.sheets.at(turn.player);
      sheet = result.turns.emplace_back(TurnFollower(sheet, turn, result.slips, true).follow()).after;
    } catch (const InputError& error) {
      const bool isGap = error.code() == ErrorCode::badSheet;
      if (!isGap || !hasGap[turn.player]) faults.push_back({turn.line, turn.player, error.parts()});
      hasGap[turn.player] = hasGap[turn.player] || isGap;
    }
  }
  sortByLine(result.slips);
  return result;
}

Message wrongPoints(const Ruleset& rules, Cell box, Dice dice, int due, int given) {
  return {ErrorCode::illegalMove,
          "record.wrong_points",
          {{"dice", dice.text()}, {"box", asCell(rules, box)}, {"due", due}, {"given", given}}};
}

Replay replay(const Record& record) {
  Replay result{{}, startingSheets(record), {}};
  for (const RecordedTurn& turn : record.turns) {
    atRecordLine(turn.line, [&] {
      if (!turn.box && &turn != &record.turns.back())
        throw InputError("record", Message(ErrorCode::badRecord, "record.unfinished"));
      Sheet& sheet = result.sheets.at(turn.player);
      sheet = result.turns.emplace_back(TurnFollower(sheet, turn, result.slips).follow()).after;
    });
  }
  return result;
}

}  // namespace yatz
