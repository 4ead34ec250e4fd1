// Writes a card's entries into sheets: the boxes, the extra Yahtzees, and the zeros that were left blank.
#include "engine/sheets/draft.hpp"

#include <algorithm>
#include <utility>

#include "engine/notation/terms.hpp"
#include "engine/rules/labels.hpp"
#include "engine/rules/lawful.hpp"
#include "engine/rules/ordered_pair.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

using Kind = Entry::Kind;

Cell cellOf(const DraftColumn& column, const DraftEntry& entry) {
  const auto* named = std::get_if<Cell>(&entry.slot->meaning);
  return named != nullptr ? *named : Cell{column.column.value_or(0), boxOf(entry.slot->meaning)};
}

class SheetWriter {
 public:
  SheetWriter(PaperGame& game, const DraftSheet& draft, std::vector<Slip>& faults)
      : rules_(*game.rules),
        game_(game),
        draft_(draft),
        faults_(faults),
        player_(game.sheets.size()),
        sheet_(game.rules) {}

  /// Returns whether every box could be read.
  bool write() {
    forEach([&](const DraftColumn& column, const DraftEntry& entry) {
      if (rules_.extraYahtzee() && isBox(entry.slot->meaning) &&
          cellOf(column, entry).box == rules_.extraYahtzee()->box)
        hasFirst_ = hasFirst_ || entry.entry.points > 0;
    });
    forEach([&](const DraftColumn& column, const DraftEntry& entry) {
      if (isBox(entry.slot->meaning)) writeBox(cellOf(column, entry), entry);
    });
    writeExtras();
    for (const DraftColumn& column : draft_.columns) checkRunningTotal(column);
    forEach([&](const DraftColumn& column, const DraftEntry& entry) {
      if (!isBox(entry.slot->meaning) || !rules_.orderedPair() ||
          cellOf(column, entry).box != rules_.orderedPair()->low)
        return;
      if (const auto clash = pairClash(sheet_, cellOf(column, entry).column)) slip(entry, *clash);
    });
    game_.names.push_back(draft_.player);
    game_.sheets.push_back(sheet_);
    return isWhole_;
  }

 private:
  template <class Take>
  void forEach(const Take& take) const {
    for (const DraftColumn& column : draft_.columns) {
      for (const DraftEntry& entry : column.entries) take(column, entry);
    }
  }
  void slip(const DraftEntry& entry, const Message& why) {
    game_.slips.push_back({entry.cell->line, player_, {why}});
  }
  void unreadable(const DraftEntry& entry) {
    slip(entry, Message(ErrorCode::impossiblePoints, "error.points",
                        {{"text", excerpt(entry.cell->text)}, {"box", excerpt(entry.slot->label.text)}}));
    isWhole_ = false;
  }
  int eachExtra() const { return rules_.extraYahtzee() ? rules_.extraYahtzee()->points : 0; }

  void writeBox(Cell cell, const DraftEntry& written) {
    const Entry& entry = written.entry;
    if (entry.kind == Kind::blank) return;
    // A tick is enough where a box has one value.
    const bool isTicked = entry.kind == Kind::tick && holdablePoints(rules_, cell.box).size() == 2 &&
                          !isTerm(Term::denial, written.cell->text);
    if (entry.kind == Kind::text || (entry.kind == Kind::tick && !isTicked) || entry.points < 0 ||
        entry.points > limits::kPoints)
      return unreadable(written);
    if (sheet_.isFilled(cell))
      return faults_.push_back(
          {written.cell->line,
           player_,
           {Message(ErrorCode::boxFilled, "error.sheet_twice", {{"box", asCell(rules_, cell)}})}});
    int points = entry.kind == Kind::dice ? rules_.points(cell.box, *entry.dice) : entry.points;
    if (isTicked) {
      points = holdablePoints(rules_, cell.box).back();
      game_.reading.assumed.push_back(Message(
          "record.took_tick",
          {{"text", excerpt(written.cell->text)}, {"box", asCell(rules_, cell)}, {"points", points}}));
    }
    if (const int each = eachExtra(); hasFirst_ && each > 0 && !canHold(rules_, cell.box, points)) {
      const int extras = cell.box == rules_.extraYahtzee()->box
                             ? (points - holdablePoints(rules_, cell.box).back()) / each
                             : 1;
      if (extras > 0 && points - extras * each > 0 && canHold(rules_, cell.box, points - extras * each)) {
        game_.reading.assumed.push_back(Message("record.took_extras", {{"given", points},
                                                                       {"box", asCell(rules_, cell)},
                                                                       {"points", points - extras * each},
                                                                       {"extra", extras * each}}));
        points -= extras * each;
        inBoxes_ += extras;
      }
    }
    sheet_.writeAsGiven(cell, points);
    if (const auto why = unholdable(rules_, cell, points)) return slip(written, *why);
    if (!entry.dice) return;
    // A joker scores more than its dice, an early roll may too, and another box may turn them into 0.
    const int due = rules_.points(cell.box, *entry.dice);
    const int face = alikeFace(*entry.dice);
    const std::vector<RollScores>& byRoll = rules_.derived().scores[cell.box].byRoll;
    const auto gives = [&](const RollScores& scores) {
      return points == scores.ordinary[handId(*entry.dice)] ||
             (points > 0 && points == scores.joker.at(face));
    };
    if (std::none_of(byRoll.begin(), byRoll.end(), gives) && !(points == 0 && mayBeBarred(rules_, cell.box)))
      slip(written, Message(ErrorCode::illegalMove, "record.wrong_points",
                            {{"dice", entry.dice->text()},
                             {"box", asCell(rules_, cell)},
                             {"due", due},
                             {"given", points}}));
  }

  /// Only where the first is right, since a figure in brackets may be anything. Each goes on from the one
  /// before, or from what that should have been, and may take in a bonus.
  void checkRunningTotal(const DraftColumn& column) {
    const int bonus = sheet_.upperBonus(column.column.value_or(0));
    std::optional<int> written;
    int due = 0;
    for (const DraftEntry& one : column.entries) {
      if (!isWhole_ || !isBox(one.slot->meaning) || one.entry.kind == Kind::blank) continue;
      const int points = sheet_.points(cellOf(column, one)).value_or(0);
      const int step = rules_.boxes()[boxOf(one.slot->meaning)].subtract ? -points : points;
      due += step;
      if (!written && one.entry.total != due) return;
      const int after = written.value_or(0) + step;
      written = one.entry.total.value_or(after);
      const auto follows = [&](int from) {
        return *written == from || *written == from + bonus || (hasFirst_ && *written == from + eachExtra());
      };
      if (follows(due)) {
        due = *written;
      } else if (!follows(after)) {
        slip(one, Message(ErrorCode::badRecord, "record.wrong_running", {{"given", *written}, {"due", due}}));
      }
    }
  }

  /// How many extra Yahtzees an entry gives: as their points, their number, or a mark for each.
  std::optional<int> extrasIn(const DraftEntry& written) {
    const Entry& entry = written.entry;
    const std::string& text = written.cell->text;
    const int each = eachExtra();
    if (entry.kind == Kind::number && entry.points >= 0) {
      if (each > 0 && entry.points % each == 0) return entry.points / each;
      if (entry.points < std::ssize(rules_.cells())) return entry.points;
    }
    std::string marks = fold(text);
    for (const char* tick : {"✓", "✔"}) replaceAll(marks, tick, "v");
    if (marks == "x" && hasFirst_) return tickOrCross(written);
    if (entry.kind == Kind::cross || entry.kind == Kind::blank) return 0;
    if (!marks.empty() && marks.find_first_not_of("xv") == std::string::npos)
      return static_cast<int>(marks.size());
    slip(written,
         entry.kind == Kind::number
             ? Message(ErrorCode::badSheet, "error.sheet_extra_points",
                       {{"points", entry.points}, {"row", excerpt(written.slot->label.text)}, {"each", each}})
             : Message(ErrorCode::impossiblePoints, "error.points",
                       {{"text", excerpt(text)}, {"box", excerpt(written.slot->label.text)}}));
    isWhole_ = false;
    return std::nullopt;
  }

  /// Elsewhere a cross is 0, but printed cards count extra Yahtzees in crosses. Only the total can tell.
  std::optional<int> tickOrCross(const DraftEntry& written) {
    std::optional<int> extras;
    forEach([&](const DraftColumn& /*column*/, const DraftEntry& other) {
      for (const int count : {0, 1}) {
        if (other.slot->meaning == Meaning(SummaryRow::total) &&
            other.entry.points == sheet_.score() + count * eachExtra())
          extras = count;
      }
    });
    if (!extras)
      faults_.push_back(
          {written.cell->line,
           player_,
           {Message(ErrorCode::badSheet, "error.sheet_tick",
                    {{"text", excerpt(written.cell->text)}, {"row", excerpt(written.slot->label.text)}})}});
    return extras;
  }

  void writeExtras() {
    const DraftEntry* source = nullptr;
    int extras = inBoxes_;
    forEach([&](const DraftColumn& /*column*/, const DraftEntry& written) {
      const auto* row = std::get_if<SummaryRow>(&written.slot->meaning);
      if (row == nullptr || written.entry.kind == Kind::blank) return;
      std::optional<int> count;
      if (*row >= SummaryRow::extraYahtzees) count = extrasIn(written);
      // A plain "Bonus" may hold them, alone or with the upper bonus.
      for (const int more : {written.entry.points, written.entry.points - sheet_.upperBonus(0)}) {
        if (*row == SummaryRow::upperBonus && hasFirst_ && eachExtra() > 0 && more > 0 &&
            more % eachExtra() == 0 && written.entry.points != sheet_.upperBonus(0))
          count = more / eachExtra();
      }
      if (count.value_or(0) == 0) return;
      // A card may give both the count and the points.
      if (extras != 0 && extras != *count)
        return slip(written, Message(ErrorCode::badRecord, "record.wrong_sum",
                                     {{"row", excerpt(written.slot->label.text)},
                                      {"given", written.entry.points},
                                      {"due", extras * eachExtra()}}));
      extras = *count;
      source = &written;
    });
    sheet_.setExtraYahtzees(extras);
    const std::optional<Message> why = extras == 0 ? std::nullopt : whyNoExtras(sheet_);
    if (!why) return;
    game_.slips.push_back(
        {(source != nullptr ? *source : draft_.columns[0].entries[0]).cell->line, player_, {*why}});
    sheet_.setExtraYahtzees(0);
    isWhole_ = false;
  }

  const Ruleset& rules_;
  PaperGame& game_;
  const DraftSheet& draft_;
  std::vector<Slip>& faults_;
  std::size_t player_;
  Sheet sheet_;
  bool hasFirst_ = false;
  /// Extra Yahtzees whose points were added into a box.
  int inBoxes_ = 0;
  bool isWhole_ = true;
};

/// Whether every open box is a blank on the card that may stand for 0, from someone who writes no zeros.
bool mayHideZeros(const Sheet& sheet, const DraftSheet& draft) {
  const Ruleset& rules = *sheet.rules();
  int blanks = 0;
  for (const DraftColumn& column : draft.columns) {
    for (const DraftEntry& entry : column.entries) {
      if (!isBox(entry.slot->meaning)) continue;
      const Cell cell = cellOf(column, entry);
      const bool mayMiss = mayBeBarred(rules, cell.box) || rules.derived().scores[cell.box].rollsZero;
      if (sheet.points(cell) == 0 || (!sheet.isFilled(cell) && !mayMiss)) return false;
      blanks += sheet.isFilled(cell) ? 0 : 1;
    }
  }
  return blanks == sheet.turnsLeft() && 2 * blanks < std::ssize(rules.cells());
}

/// A spreadsheet shows totals in the middle of a game too, but then someone level with this player has open
/// boxes.
void fillBlankZeros(PaperGame& game, const std::vector<DraftSheet>& drafts,
                    const std::vector<bool>& totalled) {
  std::vector<std::size_t> finished;
  std::vector<bool> isPlayingWith(game.rules->cells().size() + 2);
  for (std::size_t i = 0; i < drafts.size(); ++i) {
    const int left = game.sheets[i].turnsLeft();
    if (left == 0) continue;
    if (totalled[i] && mayHideZeros(game.sheets[i], drafts[i])) {
      finished.push_back(i);
    } else {
      isPlayingWith[left - 1] = isPlayingWith[left] = isPlayingWith[left + 1] = true;
    }
  }
  for (const std::size_t i : finished) {
    Sheet& sheet = game.sheets[i];
    if (isPlayingWith[sheet.turnsLeft()]) continue;
    game.reading.assumed.emplace_back(ErrorCode::badRecord, "record.took_zeros");
    for (const Cell cell : game.rules->cells()) {
      if (!sheet.isFilled(cell)) sheet.write(cell, 0);
    }
  }
}

}  // namespace

void writeDrafts(PaperGame& game, const std::vector<DraftSheet>& drafts, CardUse use,
                 std::vector<Slip>& faults) {
  std::vector<bool> whole;
  whole.reserve(drafts.size());
  for (const DraftSheet& draft : drafts) whole.push_back(SheetWriter(game, draft, faults).write());
  const std::vector<bool> totalled = checkSums(game, drafts, whole, use);
  if (use == CardUse::advice) return;
  fillBlankZeros(game, drafts, totalled);
  for (std::size_t i = 0; i < drafts.size(); ++i) {
    try {
      lawfulSheet(game.sheets[i]).check();
    } catch (const InputError& error) {
      faults.push_back(
          {0, i, (game.names[i].empty() ? error : error.within(atPlace(game.names[i]))).parts()});
    }
  }
}

}  // namespace yatz
