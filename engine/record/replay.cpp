#include "engine/record/replay.hpp"

#include <algorithm>
#include <utility>

#include "engine/record/builder.hpp"
#include "engine/rules/moves.hpp"

namespace yatz {
namespace {

/// Follows one turn, and leaves in it only what can be trusted.
class TurnFollower {
 public:
  TurnFollower(const Sheet& sheet, const RecordedTurn& turn, std::vector<Slip>& slips)
      : rules_(*sheet.rules()),
        lawful_(lawfulSheet(sheet)),
        result_{turn, sheet},
        turn_(result_.turn),
        slips_(slips) {}

  ReplayedTurn follow() {
    if (lawful_.turnsLeft() == 0) throw InputError("record", Message("error.sheet_full"));
    if (turn_.box && lawful_.isFilled(*turn_.box))
      throw InputError("record", Message("error.sheet_twice", rules_.cellName(*turn_.box)));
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
  Timing timingIn(Cell cell) const { return timingOf(rules_.columns()[cell.column].kind); }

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
    if (turn_.announced && timingIn(*turn_.announced) != Timing::announced) {
      slip({Message("error.not_announceable",
                    rules_.cellName(*std::exchange(turn_.announced, std::nullopt)))});
    } else if (turn_.announced && lawful_.isFilled(*turn_.announced)) {
      slip({Message("error.sheet_twice", rules_.cellName(*std::exchange(turn_.announced, std::nullopt)))});
    }
    if (!turn_.announced && turn_.box && timingIn(*turn_.box) == Timing::announced)
      turn_.announced = turn_.box;
  }

  void settleRollCount() {
    auto& rolls = turn_.rolls;
    const bool isDry =
        turn_.box && !turn_.announced && rules_.columns()[turn_.box->column].kind == ColumnKind::dry;
    if (rolls.empty() && turn_.finalDice && (isDry || rules_.rolls() == 1))
      rolls.push_back({*std::exchange(turn_.finalDice, std::nullopt)});
    if (rolls.empty()) return;
    const int count = static_cast<int>(rolls.size()) + (turn_.finalDice || rolls.back().kept ? 1 : 0);
    const bool rerolls = turn_.announced || mayReroll(rules_, stateOf(lawful_));
    if (count <= (rerolls ? rules_.rolls() : 1)) return;
    slip({rerolls ? Message("record.extra_roll", count, rules_.rolls()) : Message("error.keep_no_box")});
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
      const int rollsLeft = rules_.rolls() - 1 - static_cast<int>(i);
      // Dice kept for the last roll are among the final dice too.
      const std::optional<Dice> next = i + 1 < rolls.size() ? rolls[i + 1].dice
                                       : rollsLeft == 1     ? turn_.finalDice
                                                            : std::nullopt;
      if (!isLegal({rolls[i].dice, rollsLeft, turn_.announced}, Move::keeping(kept))) {
        rolls[i].kept.reset();
      } else if (next && !next->contains(kept)) {
        slip({Message("record.kept_missing", kept.text(), next->text())});
        rolls[i].kept.reset();
      }
    }
    if (turn_.finalDice && !overran_ && std::ssize(rolls) == rules_.rolls() - 1 && !rolls.empty())
      rolls.push_back({*std::exchange(turn_.finalDice, std::nullopt)});
  }

  void write(std::optional<Dice> dice) {
    const Cell box = *turn_.box;
    const std::string name = rules_.cellName(box);
    if (!dice && !turn_.points) throw InputError("record", Message("record.no_points", name));
    std::optional<Outcome> due;
    if (dice) due = outcomeOf(rules_, stateOf(lawful_), box, *dice);
    if (!turn_.points) turn_.points = due->filling.points;
    if (!turn_.extraPoints) turn_.extraPoints = due ? due->extraYahtzeeBonus : 0;
    result_.after.write(box, *turn_.points);
    if (*turn_.extraPoints != 0) addExtra();
    lawfulSheet(result_.after).check();
    if (!due) return checkWithoutDice();

    const int rollsLeft = turn_.finalDice ? 0 : rules_.rolls() - static_cast<int>(turn_.rolls.size());
    bool legal = !overran_ && isLegal({*dice, rollsLeft, turn_.announced}, Move::scoring(box));
    if (*turn_.points != due->filling.points) {
      slip({Message("record.wrong_points", dice->text(), name, due->filling.points, *turn_.points)});
      legal = false;
    }
    if (*turn_.extraPoints != due->extraYahtzeeBonus) {
      slip({Message("record.wrong_bonus", dice->text(), due->extraYahtzeeBonus, *turn_.extraPoints)});
      legal = false;
    }
    result_.scoredLegally = legal;
  }

  void addExtra() {
    const auto& extra = rules_.extraYahtzee();
    if (!extra) throw InputError("record", Message("error.sheet_no_extras", rules_.name()));
    if (*turn_.extraPoints != extra->points)
      throw InputError("record", Message("record.bonus_size", *turn_.extraPoints, extra->points));
    if (lawful_.points({0, extra->box}).value_or(0) == 0)
      throw InputError("record", Message("error.sheet_no_first", rules_.boxes()[extra->box].id));
    result_.after.setExtraYahtzees(result_.after.extraYahtzees() + 1);
  }

  bool someYahtzeeScores(Cell box, int points) const {
    for (int face = 1; face <= kFaces; ++face) {
      if (outcomeOf(rules_, stateOf(lawful_), box, Dice().with(face, rules_.dice())).filling.points == points)
        return true;
    }
    return false;
  }

  void checkWithoutDice() {
    const Cell box = *turn_.box;
    if (turn_.announced && turn_.announced != box)
      slip({Message("error.move_announced", rules_.cellName(*turn_.announced))});
    if (!turn_.rolls.empty() && !overran_ && rules_.columns()[box.column].kind == ColumnKind::dry)
      slip({Message("error.move_first_roll", rules_.cellName(box))});
    if (*turn_.extraPoints != 0 && !someYahtzeeScores(box, *turn_.points))
      slip({Message("record.bonus_points", rules_.cellName(box), *turn_.points)});
    if (!rules_.derived().pair.has(box.box)) return;
    if (const auto clash = pairClash(result_.after, box.column)) slip({*clash});
  }

  const Ruleset& rules_;
  const Sheet lawful_;
  ReplayedTurn result_;
  RecordedTurn& turn_;
  std::vector<Slip>& slips_;
  bool overran_ = false;
};

}  // namespace

Sheet lawfulSheet(const Sheet& written) {
  const Ruleset& rules = *written.rules();
  Sheet sheet(written.rules());
  for (const Cell cell : rules.cells()) {
    if (!written.isFilled(cell)) continue;
    const bool yields =
        rules.orderedPair() && cell.box == rules.orderedPair()->low && pairClash(written, cell.column);
    sheet.write(cell, yields ? 0 : written.points(cell).value_or(0));
  }
  sheet.setExtraYahtzees(written.extraYahtzees());
  return sheet;
}

ReplayedTurn followSoundly(const Sheet& sheet, const RecordedTurn& turn) {
  checkTurnDice(*sheet.rules(), turn);
  std::vector<Slip> slips;
  ReplayedTurn followed = TurnFollower(sheet, turn, slips).follow();
  if (!slips.empty()) throw InputError("move", slips.front().reason);
  return followed;
}

Replay replay(const Record& record) {
  Replay result;
  for (const RecordedPlayer& player : record.players) result.sheets.push_back(player.start);
  for (const RecordedTurn& turn : record.turns) {
    atRecordLine(turn.line, [&] {
      if (!turn.box && &turn != &record.turns.back())
        throw InputError("record", Message("record.unfinished"));
      Sheet& sheet = result.sheets.at(turn.player);
      sheet = result.turns.emplace_back(TurnFollower(sheet, turn, result.slips).follow()).after;
    });
  }
  return result;
}

}  // namespace yatz
