// Writes a card's marks into a sheet: the boxes, and the extra Yahtzees.
#include "engine/import/sheets.hpp"
#include "engine/rules/derived.hpp"
#include "engine/rules/lawful.hpp"
#include "engine/rules/ordered_pair.hpp"

namespace yatz::importer {
namespace {

struct SheetWriter : PaperSheet {
  const Ruleset& rules;
  const std::vector<Mark>& marks;
  Way faces;
  /// What an extra Yahtzee earns, and whether the sheet has the first one that it needs.
  const int each = extraPoints(rules);
  const bool hasFirst = each > 0 && anyOf(marks, [&](const Mark& one) {
                          return one.meaning.isBox() && one.meaning.box == rules.extraYahtzee()->box &&
                                 (one.entry.points > 0 || one.entry.isTick());
                        });
  /// How many are noted with their boxes.
  int extras = 0;

  void slip(const Mark& mark, const std::optional<Message>& why) {
    why ? slips.push_back({mark.line, 0, {*why}}) : void();
  }
  int fault(const Mark& mark, const Message& why) { return faults.push_back({mark.line, 0, {why}}), 0; }
  int unreadable(const Mark& mark) {
    return fault(mark, {ErrorCode::impossiblePoints,
                        "error.points",
                        {{"text", excerpt(mark.text)}, {"box", excerpt(mark.label)}}});
  }

  /// Negative if the entry gives none.
  int pointsOf(const Mark& mark, BoxId box) {
    const Entry& entry = mark.entry;
    const int face = faces == Way::points ? 0 : faceOf(rules, box);
    if (entry.isDice()) return rules.points(box, *entry.dice);
    if (const int most = mostIn(rules, box); entry.isTick() && isFixed(rules, box)) {
      assumed.push_back(Message(
          "record.took_tick", {{"text", excerpt(mark.text)}, {"box", asBox(rules, box)}, {"points", most}}));
      return most;
    }
    if (!entry.isPoints()) return -1;
    if (face > 0)
      return faces == Way::counts ? entry.points * face : entry.points + (rules.dice() > 5 ? 4 : 3) * face;
    return rules.boxes()[box].subtract ? std::abs(entry.points) : entry.points;
  }

  int writeBox(const Mark& mark, Cell cell) {
    if (!mark.meaning.column && hasColumns(rules))
      return fault(mark, {ErrorCode::needsColumn, "error.sheet_headings", {{"column", asColumn(rules, 0)}}});
    if (sheet.isFilled(cell))
      return fault(mark, {ErrorCode::boxFilled, "error.sheet_twice", {{"box", asCell(rules, cell)}}});
    int points = pointsOf(mark, cell.box);
    if (points < 0 || points > limits::kPoints) return ++unholdable, unreadable(mark);
    extras += mark.turn && each > 0 && mark.turn->extraPoints == each;
    // People add an extra Yahtzee to the box that it filled, or all of them to the first one's.
    const int added = !hasFirst || canHold(rules, cell.box, points) ? 0
                      : cell.box == rules.extraYahtzee()->box ? (points - mostIn(rules, cell.box)) / each
                                                              : 1;
    if (const int rest = points - added * each; added > 0 && rest > 0 && canHold(rules, cell.box, rest)) {
      assumed.push_back(Message(
          "record.took_extras",
          {{"given", points}, {"box", asCell(rules, cell)}, {"points", rest}, {"extra", added * each}}));
      points = rest;
      extras += added;
    }
    sheet.writeAsGiven(cell, points);
    if (const auto why = yatz::unholdable(rules, cell, points)) return slip(mark, why), ++unholdable;
    // A joker scores more than its dice, an early roll may too, and another box may turn them into 0.
    const Dice dice = mark.entry.dice.value_or(Dice());
    const auto gives = [&](const RollScores& by) {
      return points == by.ordinary[handId(dice)] || (points > 0 && points == by.joker.at(alikeFace(dice)));
    };
    if (mark.entry.dice && !anyOf(rules.derived().scores[cell.box].byRoll, gives) &&
        !(points == 0 && mayBeBarred(rules, cell.box)))
      slip(mark, Message(ErrorCode::illegalMove, "record.wrong_points",
                         {{"dice", dice.text()},
                          {"box", asBox(rules, cell.box)},
                          {"due", rules.points(cell.box, dice)},
                          {"given", points}}));
    return 0;
  }

  /// How many extra Yahtzees a mark gives: as their points, their number, or a tick for each.
  int extrasIn(const Mark& mark) {
    const int points = mark.entry.points;
    // A plain "Bonus" may hold them, alone or with the upper bonus.
    if (const int more = points - (hasFirst && points % each != 0 ? sheet.upperBonus(0) : 0);
        !mark.meaning.isExtras())
      return hasFirst && mark.meaning.row == SummaryRow::upperBonus && points != sheet.upperBonus(0) &&
                     more % each == 0
                 ? more / each
                 : 0;
    if (mark.entry.isNumber() && points >= 0 && each > 0 && points % each == 0) return points / each;
    if (mark.entry.isNumber() && points >= 0 && points < std::ssize(rules.cells())) return points;
    if (mark.entry.isNumber())
      return fault(mark, {ErrorCode::badSheet,
                          "error.sheet_extra_points",
                          {{"points", points}, {"row", excerpt(mark.label)}, {"each", each}}});
    std::string ticks = fold(mark.text);
    for (const char* tick : {"✓", "✔"}) replaceAll(ticks, tick, "v");
    // Elsewhere a cross is 0, but printed cards count extra Yahtzees in crosses. Only the total can tell.
    const auto totals = [&](int more) {
      return anyOf(marks, [&](auto& one) {
        return one.meaning.isTotal() && one.entry.points == sheet.score() + more;
      });
    };
    if (ticks == "x" && hasFirst)
      return totals(0)      ? 0
             : totals(each) ? 1
                            : fault(mark, {ErrorCode::badSheet,
                                           "error.sheet_tick",
                                           {{"text", excerpt(mark.text)}, {"row", excerpt(mark.label)}}});
    if (mark.entry.isCross() || mark.entry.kind == Entry::Kind::denial) return 0;
    return !ticks.empty() && trimMarks(ticks, "xv").empty() ? static_cast<int>(ticks.size())
                                                            : unreadable(mark);
  }

  void write() {
    for (const Mark& mark : marks) {
      if (mark.meaning.isBox() && !mark.entry.isBlank()) writeBox(mark, mark.meaning.cell());
      if (mark.meaning.kind == Meaning::Kind::stock && mark.entry.isPoints())
        sheet.setSpareRolls(mark.entry.points);
    }
    // One label may come once for each extra. Another label, or the boxes, may say the same again.
    std::map<std::string_view, int> counts;
    const Mark* source = marks.data();
    for (const Mark& mark : marks) {
      if (const int count = mark.meaning.isSum() && !mark.entry.isBlank() ? extrasIn(mark) : 0; count > 0)
        counts[(source = &mark)->label] += count;
      if (!mark.meaning.isBox() || mark.entry.isBlank()) continue;
      slip(mark, whyShut(sheet, mark.meaning.cell()));
      if (rules.orderedPair() && mark.meaning.box == rules.orderedPair()->low)
        slip(mark, pairClash(sheet, mark.meaning.cell().column));
    }
    for (const auto& [label, count] : counts) {
      if (extras == 0) extras = count;
      if (extras != count) slip(*source, wrongSum(label, count * each, extras * each));
    }
    sheet.setExtraYahtzees(extras);
    if (const auto why = extras == 0 ? std::nullopt : whyNoExtras(sheet))
      sheet.setExtraYahtzees(fault(*source, *why));
  }
};

}  // namespace

PaperSheet writePaperSheet(const Rules& rules, const Draft& draft, Way faces) {
  SheetWriter writer{{Sheet(rules)}, *rules, draft.marks, faces};
  writer.write();
  return std::move(static_cast<PaperSheet&>(writer));
}

}  // namespace yatz::importer
