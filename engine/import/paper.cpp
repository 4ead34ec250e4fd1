// Writes a scorecard's marks into a sheet: the boxes, and the extra Yahtzees.
#include "engine/game/replay.hpp"
#include "engine/import/sheets.hpp"
#include "engine/notation/names.hpp"
#include "engine/rules/derived.hpp"
#include "engine/rules/lawful.hpp"
#include "engine/rules/ordered_pair.hpp"

namespace yatz::importer {
namespace {

struct SheetWriter : PaperSheet {
  const Ruleset& rules;
  const std::vector<Mark>& marks;
  Way faces;
  /// `each` is what an extra Yahtzee earns. `hasFirst` says that the Yahtzee box has points, without which
  /// there are no extras.
  const int each = extraPoints(rules);
  const bool hasFirst = each > 0 && anyOf(marks, [&](auto& one) {
                          return one.isBox() && one.sense.box == rules.extraYahtzee()->box &&
                                 (one.points() > 0 || one.entry.isTick());
                        });
  /// For each column, the extra Yahtzees that are noted along with its boxes.
  std::array<int, kMaxColumns> noted{};

  void slip(const Mark& mark, const std::optional<Message>& why) {
    why ? slips.push_back({mark.line, 0, {*why}}) : void();
  }
  int fault(const Mark& mark, const Message& why) { return faults.push_back({mark.line, 0, {why}}), 0; }

  /// The points that a mark gives its box, or a negative number if it gives none.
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
    if (!mark.sense.column && hasColumns(rules))
      return fault(mark, {ErrorCode::needsColumn, "error.sheet_headings", {{"column", asColumn(rules, 0)}}});
    if (sheet.isFilled(cell))
      return fault(mark, {ErrorCode::boxFilled, "error.sheet_twice", {{"box", asCell(rules, cell)}}});
    int points = pointsOf(mark, cell.box);
    if (points < 0 || points > limits::kPoints) return ++unholdable, fault(mark, notPoints(mark));
    noted.at(cell.column) += mark.turn && each > 0 && mark.turn->extraPoints == each;
    // People add an extra Yahtzee's points to the box that it filled, or add them all to the Yahtzee box.
    const int added = !hasFirst || canHold(rules, cell.box, points) ? 0
                      : cell.box == rules.extraYahtzee()->box ? (points - mostIn(rules, cell.box)) / each
                                                              : 1;
    if (const int rest = points - added * each; added > 0 && rest > 0 && canHold(rules, cell.box, rest)) {
      const Value box = asCell(rules, cell), more = added * each;
      assumed.push_back(Message("record.took_extras",
                                {{"given", points}, {"box", box}, {"points", rest}, {"extra", more}}));
      points = rest;
      noted.at(cell.column) += added;
    }
    sheet.writeAsGiven(cell, points);
    if (const auto why = yatz::unholdable(rules, cell, points)) return slip(mark, why), ++unholdable;
    // Dice beside the points may give them as a joker or on any roll of the turn. A 0 is right too where
    // another box can bar this one.
    const Dice dice = mark.entry.dice.value_or(Dice());
    const auto gives = [&](auto& by) {
      return points == by.ordinary[latticeOf(rules).handId(dice)] ||
             (points > 0 && points == by.joker.at(alikeFace(dice)));
    };
    if (mark.entry.dice && !anyOf(rules.derived().scores[cell.box].byRoll, gives) &&
        !(points == 0 && mayBeBarred(rules, cell.box)))
      slip(mark, wrongPoints(rules, cell, dice, rules.points(cell.box, dice), points));
    return 0;
  }

  /// How many extra Yahtzees a mark gives: as their points, their number, or a tick for each.
  int extrasIn(const Mark& mark) {
    const int points = mark.points();
    // A row called just `Bonus` may hold the extras' points, alone or with the upper bonus.
    const int upper = sheet.upperBonus(mark.sense.column.value_or(0));
    const bool holds =
        hasFirst && mark.sense.row == SummaryRow::upperBonus && points != upper && !hasColumns(rules);
    if (!mark.isExtras())
      return holds && timesIn(std::array{0, upper % each}, points % each) > 0 ? points / each : 0;
    const Value row = excerpt(mark.label);
    if (mark.isNumber() && points >= 0 && each > 0 && points % each == 0) return points / each;
    if (mark.isNumber() && points >= 0 && points < std::ssize(rules.cells())) return points;
    if (mark.isNumber())
      return fault(mark,
                   Message("error.sheet_extra_points", {{"points", points}, {"row", row}, {"each", each}}));
    std::string ticks = fold(mark.text);
    for (const char* tick : {"✓", "✔"}) replaceAll(ticks, tick, "v");
    // Elsewhere a cross is 0, but printed scorecards count extra Yahtzees in crosses. Only the total can
    // tell.
    const auto isTotal = [&](int more) {
      return anyOf(marks, [&](auto& one) { return one.isTotal() && one.points() == sheet.total() + more; });
    };
    const Message why(ErrorCode::badSheet, "error.sheet_tick", {{"text", excerpt(mark.text)}, {"row", row}});
    if (ticks == "x" && hasFirst) return isTotal(0) ? 0 : isTotal(each) ? 1 : fault(mark, why);
    if (mark.entry.isCross() || mark.entry.kind == Entry::Kind::denial) return 0;
    return !ticks.empty() && trimMarks(ticks, "xv").empty() ? static_cast<int>(ticks.size())
                                                            : fault(mark, notPoints(mark));
  }

  void write() {
    for (const Mark& mark : marks) {
      if (mark.isBox() && !mark.isBlank()) writeBox(mark, mark.cell());
      if (mark.sense.isStock() && mark.isPoints()) sheet.setSpareRolls(mark.points());
    }
    // Rows with one label add up, since each extra may have its own row. Rows with another label, and the
    // boxes, must give the same count.
    std::map<std::pair<ColumnId, Text>, int> counts;
    const Mark* source = marks.data();
    for (const Mark& mark : marks) {
      if (const int count = mark.isSum() && !mark.isBlank() ? extrasIn(mark) : 0; count > 0) {
        source = &mark;
        if (mark.sense.column || !hasColumns(rules) || each == 0) {
          counts[{mark.sense.column.value_or(0), mark.label}] += count;
        } else {
          fault(mark, {ErrorCode::needsColumn,
                       "error.sheet_extras_column",
                       {{"entry", extrasEntry(rules, rules.columns().size() - 1)}}});
        }
      }
      if (!mark.isBox() || mark.isBlank()) continue;
      slip(mark, whyShut(sheet, mark.cell()));
      if (rules.orderedPair() && mark.sense.box == rules.orderedPair()->low)
        slip(mark, pairClash(sheet, mark.cell().column));
    }
    for (const auto& [place, count] : counts) {
      int& extras = noted.at(place.first);
      if (extras == 0) extras = count;
      if (extras != count) slip(*source, wrongSum(place.second, count * each, extras * each));
    }
    for (ColumnId column = 0; column < std::ssize(rules.columns()); ++column) {
      sheet.setExtraYahtzees(noted.at(column), column);
      if (const auto why = noted.at(column) == 0 ? std::nullopt : whyNoExtras(sheet))
        sheet.setExtraYahtzees(fault(*source, *why), column);
    }
  }
};

}  // namespace

PaperSheet writePaperSheet(const Rules& rules, const Draft& draft, Way faces) {
  SheetWriter writer{{Sheet(rules)}, *rules, draft.marks, faces};
  writer.write();
  return std::move(static_cast<PaperSheet&>(writer));
}

}  // namespace yatz::importer
