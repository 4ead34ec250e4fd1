// Checks a card's sums. Cards say "Total" for several things, so a name and a place allow a few sums each. A
// row of any other name is a sum if its figures are one.
#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "engine/notation/terms.hpp"
#include "engine/rules/derived.hpp"
#include "engine/sheets/draft.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

enum class Sum {
  upper,
  bonus,
  withBonus,
  extras,
  bonuses,
  lower,
  lowerAlone,
  product,
  section,
  unmultiplied,
  column,
  sheet
};
using Sums = std::vector<Sum>;

/// Where an entry stands among the boxes of its column.
struct Standing {
  bool afterUpper = false;
  bool afterLower = false;
  bool beforeBox = false;
  /// Whether a later entry is named as a total.
  bool beforeTotal = false;
  /// Whether the entries since the boxes gave the upper total, and then the bonus.
  bool afterBonus = false;
  /// Whether it comes straight after the product's high or low.
  bool afterProduct = false;
  /// Of the boxes since the last entry that is no box.
  int section = 0;
  /// Whether it is the one sum between the lower boxes and the total, on a card that gave the upper's before.
  bool endsLower = false;
};

struct WrittenSum {
  std::size_t player = 0;
  std::optional<ColumnId> column;
  const DraftEntry* written = nullptr;
  Standing standing;
};

std::vector<WrittenSum> sumsIn(const Ruleset& rules, const DraftColumn& column, std::size_t player) {
  std::vector<WrittenSum> sums;
  Standing now;
  int others = 0;
  for (const DraftEntry& entry : column.entries) {
    const Meaning& meaning = entry.slot->meaning;
    if (isBox(meaning)) {
      (rules.derived().upper.has(boxOf(meaning)) ? now.afterUpper : now.afterLower) = true;
      if (std::exchange(others, 0) > 0) now.section = 0;
      now.section += rules.boxes()[boxOf(meaning)].subtract ? -entry.entry.points : entry.entry.points;
      now.afterBonus = false;
      now.afterProduct = rules.derived().weight[boxOf(meaning)] == 0;
      for (WrittenSum& earlier : sums) earlier.standing.beforeBox = true;
      continue;
    }
    if (meaning == Meaning(SummaryRow::total) && entry.entry.kind == Entry::Kind::number) {
      for (WrittenSum& earlier : sums) earlier.standing.beforeTotal = true;
    }
    sums.push_back({player, column.column, &entry, now});
    now.afterProduct = false;
    now.afterBonus = others++ > 0 && meaning == Meaning(SummaryRow::upperBonus) && !now.afterLower;
  }
  const auto isBelow = [](const WrittenSum& one) { return one.standing.afterLower; };
  const auto below = std::find_if(sums.begin(), sums.end(), isBelow);
  const auto isPartial = [](const WrittenSum& one) {
    return one.written->slot->meaning != Meaning(SummaryRow::total);
  };
  if (below != sums.begin() && below != sums.end() && std::none_of(below + 1, sums.end(), isPartial) &&
      sums.end() - below <= 2)
    below->standing.endsLower = below->written->isPlaced && below[-1].standing.afterUpper;
  return sums;
}

class SumChecker {
 public:
  SumChecker(PaperGame& game, const std::vector<bool>& whole)
      : totalled(game.sheets.size()), rules_(*game.rules), game_(game), whole_(whole) {}

  /// One row of the card, in every lane that has something there.
  void check(const std::vector<WrittenSum>& row) {
    const CardSlot& slot = *row.front().written->slot;
    const auto* named = std::get_if<SummaryRow>(&slot.meaning);
    if (named != nullptr && *named >= SummaryRow::extraYahtzees) return;
    // A spreadsheet's formula, saved in place of its result.
    const bool isFormula = row.front().written->entry.kind == Entry::Kind::text &&
                           row.front().written->cell->text.starts_with('=');
    const Sums allowed = isFormula                ? Sums()
                         : isProduct(row.front()) ? Sums{Sum::product}
                         : named != nullptr       ? allowedFor(*named, row.front())
                                                  : guess(row);
    if (allowed.empty()) return leaveOut(row.front());
    const Sum likeliest = commonest(row, allowed);
    bool isRight = true;
    for (const WrittenSum& one : row) {
      const DraftEntry& written = *one.written;
      const bool isCrossed = written.entry.kind == Entry::Kind::cross && likeliest != Sum::bonus;
      isRight = isRight && whole_[one.player] && !isCrossed;
      if (!whole_[one.player] || isCrossed) continue;
      if (likeliest >= Sum::column && !one.standing.beforeTotal && written.entry.points > 0)
        totalled[one.player] = true;
      if (std::any_of(allowed.begin(), allowed.end(), [&](Sum sum) { return matches(one, sum); })) continue;
      const std::string label = excerpt(slot.label.text);
      game_.slips.push_back(
          {written.cell->line,
           one.player,
           {written.entry.isPoints()
                ? Message(ErrorCode::badRecord, "record.wrong_sum",
                          {{"row", label}, {"given", written.entry.points}, {"due", valueOf(one, likeliest)}})
                : Message(ErrorCode::badRecord, "record.unreadable_sum",
                          {{"row", label},
                           {"text", excerpt(written.cell->text)},
                           {"due", valueOf(one, likeliest)}})},
           "",
           label});
      isRight = false;
    }
    isClosed_ = isClosed_ || (isRight && named != nullptr && *named == SummaryRow::total &&
                              row.front().standing.afterLower && !row.front().standing.beforeBox &&
                              matching(row, Sum::sheet) == std::ssize(row) && matching(row, Sum::lower) == 0);
    if (isRight) game_.reading.rightSums.push_back(excerpt(trimMarks(slot.label.text, ": ")));
  }

  std::vector<bool> totalled;

 private:
  int valueOf(const WrittenSum& one, Sum sum) const {
    const Sheet& sheet = game_.sheets[one.player];
    const ColumnId column = one.column.value_or(0);
    const int withBonus = sheet.upperTotal(column) + sheet.upperBonus(column);
    const int plain = sheet.columnTotal(column) / rules_.columns()[column].multiplier;
    const int extras = rules_.extraYahtzee() ? sheet.extraYahtzees() * rules_.extraYahtzee()->points : 0;
    switch (sum) {
      case Sum::upper: return sheet.upperTotal(column);
      case Sum::bonus: return sheet.upperBonus(column);
      case Sum::withBonus: return withBonus;
      case Sum::extras: return extras;
      case Sum::bonuses: return sheet.upperBonus(column) + extras;
      case Sum::lower: return plain - withBonus;
      case Sum::lowerAlone: return plain - withBonus - extras - sheet.product(column);
      case Sum::product: return sheet.product(column);
      case Sum::section: return one.standing.section;
      case Sum::unmultiplied: return plain;
      case Sum::column: return sheet.columnTotal(column);
      case Sum::sheet: break;
    }
    return sheet.score();
  }

  bool matches(const WrittenSum& one, Sum sum) const {
    const Entry& entry = one.written->entry;
    // A bonus may be ticked off.
    if (entry.kind == Entry::Kind::tick)
      return sum == Sum::bonus && isTerm(Term::denial, one.written->cell->text) == (valueOf(one, sum) == 0);
    if (entry.kind == Entry::Kind::cross && sum == Sum::bonus && fold(one.written->cell->text) == "x")
      return true;
    return entry.isPoints() && entry.points == valueOf(one, sum);
  }
  std::ptrdiff_t matching(const std::vector<WrittenSum>& row, Sum sum) const {
    return std::count_if(row.begin(), row.end(), [&](const WrittenSum& one) { return matches(one, sum); });
  }
  /// The one that most lanes hold; of equals, the first.
  Sum commonest(const std::vector<WrittenSum>& row, const Sums& sums) const {
    return *std::max_element(sums.begin(), sums.end(),
                             [&](Sum a, Sum b) { return matching(row, a) < matching(row, b); });
  }

  /// The one sum that stands right below the product's boxes, with more boxes to come.
  bool isProduct(const WrittenSum& one) const {
    return one.column && one.written->isPlaced && one.standing.beforeBox && one.standing.afterProduct;
  }

  /// The likeliest first.
  static Sums allowedFor(SummaryRow name, const WrittenSum& one) {
    const Standing& at = one.standing;
    const bool isPlaced = one.written->isPlaced;
    if (!one.column) return name == SummaryRow::total ? Sums{Sum::sheet} : Sums();
    const bool isUpper = isPlaced && at.afterUpper && !at.afterLower;
    switch (name) {
      case SummaryRow::upperBonus:
        return at.afterLower || !isPlaced ? Sums{Sum::bonus, Sum::bonuses, Sum::extras}
                                          : Sums{Sum::bonus, Sum::bonuses};
      case SummaryRow::upperTotal:
        return at.afterBonus ? Sums{Sum::withBonus} : Sums{Sum::upper, Sum::withBonus};
      case SummaryRow::upperWithBonus:
        return at.afterBonus ? Sums{Sum::withBonus} : Sums{Sum::withBonus, Sum::upper};
      case SummaryRow::lowerTotal: return {Sum::lower, Sum::lowerAlone, Sum::section};
      default: break;
    }
    const bool isLast = !at.beforeTotal && (!isPlaced || !at.beforeBox || !(at.afterUpper || at.afterLower));
    if (name == SummaryRow::total && isLast && (!isUpper || at.afterBonus)) return {Sum::column, Sum::sheet};
    if (isUpper)
      return at.afterBonus ? Sums{Sum::withBonus, Sum::column}
                           : Sums{Sum::upper, Sum::withBonus, Sum::column};
    if (at.endsLower)
      return {Sum::lower, Sum::section, Sum::column, Sum::unmultiplied, Sum::lowerAlone, Sum::sheet};
    if (isLast && isPlaced)
      return {Sum::column, Sum::sheet,     Sum::unmultiplied, Sum::lower,
              Sum::upper,  Sum::withBonus, Sum::section};
    return {Sum::lower,      Sum::section,   Sum::column, Sum::unmultiplied,
            Sum::lowerAlone, Sum::withBonus, Sum::upper,  Sum::sheet};
  }

  /// Which sum a row of an unknown name is: the one that most lanes hold, or that its place suggests and
  /// every lane is close to. None if it is something else.
  Sums guess(const std::vector<WrittenSum>& row) const {
    const WrittenSum& first = row.front();
    const Standing& at = first.standing;
    const std::string& label = first.written->slot->label.text;
    if (!first.written->isPlaced || hasTerm(Term::aside, label) || hasTerm(Term::game, label) ||
        isTerm(Term::printed, label))
      return {};
    const bool endsCard = !at.beforeBox && !at.beforeTotal;
    const bool isUpper = at.afterUpper && !at.afterLower;
    Sums likely = !first.column ? Sums{Sum::sheet}
                  : isUpper     ? Sums{Sum::upper, Sum::bonus, Sum::withBonus}
                                : Sums{Sum::column,    Sum::sheet, Sum::lower, Sum::unmultiplied,
                                   Sum::withBonus, Sum::upper, Sum::bonus, Sum::section};
    const Sum best = commonest(row, likely);
    const auto isTelling = [&](const WrittenSum& one) {
      return matches(one, best) && (one.written->entry.points != 0 || (best == Sum::bonus && isUpper));
    };
    if (2 * matching(row, best) >= std::ssize(row) && std::any_of(row.begin(), row.end(), isTelling))
      return {best};
    if (isClosed_ || !(isUpper || (at.afterLower && !at.beforeBox))) return {};
    if (!isUpper)
      likely = endsCard || !first.column ? Sums{first.column ? Sum::column : Sum::sheet, Sum::lower}
                                         : Sums{Sum::lower};
    const auto distance = [&](Sum sum) {
      double most = 0;
      for (const WrittenSum& one : row) {
        const int points = one.written->entry.points;
        const bool isBonus = sum == Sum::bonus && rules_.upperBonus() &&
                             (points == 0 || points == rules_.upperBonus()->steps.front().points);
        most = std::max(
            most, isBonus ? 0.1 : std::abs(points - valueOf(one, sum)) / (1.0 + std::abs(valueOf(one, sum))));
      }
      return most;
    };
    constexpr double kClose = 0.25;
    const Sum closest = *std::min_element(likely.begin(), likely.end(),
                                          [&](Sum a, Sum b) { return distance(a) < distance(b); });
    return distance(closest) < kClose ? Sums{closest} : Sums();
  }

  /// Among the boxes of an unfinished sheet it may be one that is misnamed, whose points then go missing.
  void leaveOut(const WrittenSum& one) {
    const CardSlot& slot = *one.written->slot;
    const std::string label = excerpt(slot.label.text.empty() ? one.written->cell->text : slot.label.text);
    const bool isAside = hasTerm(Term::aside, label) || hasTerm(Term::game, label) || isSum(slot.meaning) ||
                         slot.label.text.empty();
    const Standing& at = one.standing;
    const Sheet& sheet = game_.sheets[one.player];
    const bool fitsOpenBox = std::any_of(rules_.cells().begin(), rules_.cells().end(), [&](Cell cell) {
      return !sheet.isFilled(cell) && cell.column == one.column.value_or(cell.column) &&
             canHold(rules_, cell.box, one.written->entry.points);
    });
    if (!isAside && one.written->isPlaced && one.written->entry.isPoints() && fitsOpenBox &&
        (at.afterUpper || at.afterLower || at.beforeBox)) {
      game_.slips.push_back({slot.label.line,
                             Slip::kNobody,
                             {Message(ErrorCode::badRecord, "record.unknown_row", {{"text", label}})}});
    } else {
      game_.reading.skipped.push_back(Message("record.skipped_field", {{"text", label}}));
    }
  }

  const Ruleset& rules_;
  PaperGame& game_;
  const std::vector<bool>& whole_;
  /// The grand total was found right, so what follows is not a wrong one.
  bool isClosed_ = false;
};

}  // namespace

std::vector<bool> checkSums(PaperGame& game, const std::vector<DraftSheet>& drafts,
                            const std::vector<bool>& whole, CardUse use) {
  std::vector<std::vector<WrittenSum>> rows;
  std::map<const CardSlot*, std::size_t> rowOf;
  for (std::size_t player = 0; player < drafts.size(); ++player) {
    for (const DraftColumn& column : drafts[player].columns) {
      for (const WrittenSum& one : sumsIn(*game.rules, column, player)) {
        const Entry& entry = one.written->entry;
        if (entry.kind == Entry::Kind::blank ||
            (use == CardUse::advice && entry.isPoints() && entry.points == 0))
          continue;
        const auto [place, isNew] = rowOf.try_emplace(one.written->slot, rows.size());
        (isNew ? rows.emplace_back() : rows[place->second]).push_back(one);
      }
    }
  }
  SumChecker checker(game, whole);
  for (const std::vector<WrittenSum>& row : rows) checker.check(row);
  // Where each sheet has rows of its own, a name is right only if it is right in all of them.
  std::set<std::string> said;
  for (const Slip& slip : game.slips) said.emplace(trimMarks(slip.sum, ": "));
  std::erase_if(game.reading.rightSums, [&](const std::string& name) { return !said.insert(name).second; });
  return checker.totalled;
}

}  // namespace yatz
