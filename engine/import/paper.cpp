// Writes a card's marks into a sheet: the boxes, and the extra Yahtzees.
#include <algorithm>

#include "engine/import/sheets.hpp"
#include "engine/rules/derived.hpp"
#include "engine/rules/labels.hpp"
#include "engine/rules/lawful.hpp"
#include "engine/rules/ordered_pair.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"

namespace yatz::importer {
namespace {

using Kind = Entry::Kind;

class SheetWriter {
 public:
  SheetWriter(const Rules& rules, const DraftSheet& draft, Notation notation)
      : rules_(*rules), marks_(draft.marks), notation_(notation), each_(rules->extraYahtzee() ? rules->extraYahtzee()->points : 0), result_{Sheet(rules)}, sheet_(result_.sheet) {
    hasFirst_ = each_ > 0 && std::any_of(marks_.begin(), marks_.end(), [&](const Mark& one) {
      return one.meaning.isBox() && one.meaning.box == rules_.extraYahtzee()->box && (one.entry.points > 0 || one.entry.kind == Kind::tick);
    });
  }

  PaperSheet write() {
    for (const Mark& mark : marks_) {
      if (mark.meaning.isBox() && !mark.entry.isBlank()) writeBox(mark);
      if (mark.meaning.kind == Meaning::Kind::stock && mark.entry.isPoints()) sheet_.setSpareRolls(mark.entry.points);
    }
    writeExtras();
    for (const Mark& mark : marks_) {
      if (!mark.meaning.isBox() || mark.entry.isBlank()) continue;
      if (const auto why = whyShut(sheet_, mark.meaning.cell())) slip(mark, *why);
      if (!rules_.orderedPair() || mark.meaning.box != rules_.orderedPair()->low) continue;
      if (const auto clash = pairClash(sheet_, mark.meaning.cell().column)) slip(mark, *clash);
    }
    return result_;
  }

 private:
  void slip(const Mark& mark, const Message& why) { result_.slips.push_back({mark.line, Slip::kNobody, {why}}); }
  void fault(const Mark& mark, const Message& why) { result_.faults.push_back({mark.line, Slip::kNobody, {why}}); }
  void unreadable(const Mark& mark) {
    fault(mark, Message(ErrorCode::impossiblePoints, "error.points", {{"text", excerpt(mark.text)}, {"box", excerpt(mark.label)}}));
  }

  /// Negative if the entry gives none.
  int pointsOf(const Mark& mark) {
    const Entry& entry = mark.entry;
    const BoxId box = mark.meaning.box;
    const int face = faceOf(rules_, box);
    if (entry.kind == Kind::dice) return rules_.points(box, *entry.dice);
    // A tick is enough where a box has one value.
    if (entry.kind == Kind::tick && isFixed(rules_, box)) {
      const int points = holdablePoints(rules_, box).back();
      result_.assumed.push_back(Message("record.took_tick", {{"text", excerpt(mark.text)}, {"box", asBox(rules_, box)}, {"points", points}}));
      return points;
    }
    if (!entry.isPoints() || entry.points > limits::kPoints) return -1;
    if (face > 0 && notation_ == Notation::counts) return entry.points * face;
    if (face > 0 && notation_ == Notation::balance) return entry.points + (rules_.dice() > 5 ? 4 : 3) * face;
    return rules_.boxes()[box].subtract ? std::abs(entry.points) : entry.points;
  }

  void writeBox(const Mark& mark) {
    const Cell cell = mark.meaning.cell();
    if (!mark.meaning.column && rules_.columns().size() > 1)
      return fault(mark, Message(ErrorCode::needsColumn, "error.sheet_headings", {{"column", asColumn(rules_, 0)}}));
    if (sheet_.isFilled(cell)) return fault(mark, Message(ErrorCode::boxFilled, "error.sheet_twice", {{"box", asCell(rules_, cell)}}));
    int points = pointsOf(mark);
    if (points < 0 || points > limits::kPoints) return ++result_.unholdable, unreadable(mark);
    if (mark.turn && each_ > 0 && mark.turn->extraPoints == each_) ++inBoxes_;
    // People add an extra Yahtzee to the box that it filled, or all of them to the first one's.
    if (hasFirst_ && !canHold(rules_, cell.box, points)) {
      const int extras = cell.box == rules_.extraYahtzee()->box ? (points - holdablePoints(rules_, cell.box).back()) / each_ : 1;
      if (const int rest = points - extras * each_; extras > 0 && rest > 0 && canHold(rules_, cell.box, rest)) {
        result_.assumed.push_back(Message("record.took_extras", {{"given", points}, {"box", asCell(rules_, cell)}, {"points", rest}, {"extra", extras * each_}}));
        points = rest;
        inBoxes_ += extras;
      }
    }
    sheet_.writeAsGiven(cell, points);
    if (const auto why = unholdable(rules_, cell, points)) return ++result_.unholdable, slip(mark, *why);
    if (mark.entry.dice) checkDice(mark, *mark.entry.dice, points);
  }

  /// A joker scores more than its dice, an early roll may too, and another box may turn them into 0.
  void checkDice(const Mark& mark, Dice dice, int points) {
    const BoxId box = mark.meaning.box;
    const std::vector<RollScores>& byRoll = rules_.derived().scores[box].byRoll;
    const auto gives = [&](const RollScores& scores) {
      return points == scores.ordinary[handId(dice)] || (points > 0 && points == scores.joker.at(alikeFace(dice)));
    };
    if (std::none_of(byRoll.begin(), byRoll.end(), gives) && !(points == 0 && mayBeBarred(rules_, box)))
      slip(mark, Message(ErrorCode::illegalMove, "record.wrong_points", {{"dice", dice.text()}, {"box", asBox(rules_, box)}, {"due", rules_.points(box, dice)}, {"given", points}}));
  }

  /// How many extra Yahtzees a mark gives: as their points, their number, or a tick for each.
  int extrasIn(const Mark& mark) {
    const Entry& entry = mark.entry;
    if (entry.isNumber() && entry.points >= 0 && each_ > 0 && entry.points % each_ == 0) return entry.points / each_;
    if (entry.isNumber() && entry.points >= 0 && entry.points < std::ssize(rules_.cells())) return entry.points;
    std::string ticks = fold(mark.text);
    for (const char* tick : {"✓", "✔"}) replaceAll(ticks, tick, "v");
    if (ticks == "x" && hasFirst_) return tickOrCross(mark);
    if (entry.kind == Kind::cross || entry.kind == Kind::denial) return 0;
    if (!ticks.empty() && ticks.find_first_not_of("xv") == std::string::npos) return static_cast<int>(ticks.size());
    entry.isNumber() ? fault(mark, Message(ErrorCode::badSheet, "error.sheet_extra_points", {{"points", entry.points}, {"row", excerpt(mark.label)}, {"each", each_}})) : unreadable(mark);
    return 0;
  }

  /// Elsewhere a cross is 0, but printed cards count extra Yahtzees in crosses. Only the total can tell.
  int tickOrCross(const Mark& mark) {
    for (const int count : {0, 1}) {
      const auto fits = [&](const Mark& one) { return one.meaning.isTotal() && one.entry.points == sheet_.score() + count * each_; };
      if (std::any_of(marks_.begin(), marks_.end(), fits)) return count;
    }
    fault(mark, Message(ErrorCode::badSheet, "error.sheet_tick", {{"text", excerpt(mark.text)}, {"row", excerpt(mark.label)}}));
    return 0;
  }

  void writeExtras() {
    const Mark* source = marks_.data();
    // One label may come once for each extra. Another label, or the boxes, may say the same again.
    std::map<std::string_view, int> counts;
    for (const Mark& mark : marks_) {
      if (mark.entry.isBlank() || !mark.meaning.isSum()) continue;
      int count = mark.meaning.isExtras() ? extrasIn(mark) : 0;
      // A plain "Bonus" may hold them, alone or with the upper bonus.
      for (const int more : {mark.entry.points, mark.entry.points - sheet_.upperBonus(0)}) {
        if (mark.meaning.row == SummaryRow::upperBonus && hasFirst_ && more > 0 && more % each_ == 0 && mark.entry.points != sheet_.upperBonus(0)) count = more / each_;
      }
      if (count > 0) counts[mark.label] += count, source = &mark;
    }
    int extras = inBoxes_;
    for (const auto& [label, count] : counts) {
      if (extras != 0 && extras != count)
        slip(*source, Message("record.wrong_sum", {{"row", excerpt(label)}, {"given", count * each_}, {"due", extras * each_}}));
      if (extras == 0) extras = count;
    }
    sheet_.setExtraYahtzees(extras);
    if (const auto why = extras == 0 ? std::nullopt : whyNoExtras(sheet_)) fault(*source, *why), sheet_.setExtraYahtzees(0);
  }

  const Ruleset& rules_;
  const std::vector<Mark>& marks_;
  Notation notation_;
  /// What an extra Yahtzee earns.
  int each_;
  PaperSheet result_;
  Sheet& sheet_;
  bool hasFirst_ = false;
  /// Extra Yahtzees that are noted with their boxes.
  int inBoxes_ = 0;
};

}  // namespace

PaperSheet writePaperSheet(const Rules& rules, const DraftSheet& draft, Notation notation) {
  return SheetWriter(rules, draft, notation).write();
}

}  // namespace yatz::importer
