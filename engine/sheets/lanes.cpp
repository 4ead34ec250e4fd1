#include "engine/sheets/lanes.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

#include "engine/notation/terms.hpp"
#include "engine/rules/derived.hpp"
#include "engine/rules/pattern.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

using Kind = Entry::Kind;

/// A lane, and counts of what it has in the boxes.
struct Candidate {
  PlayerLane lane;
  std::string_view heading = {};
  int numbers = 0;
  int crosses = 0;
  int dice = 0;
  int others = 0;
  /// Numbers that their boxes can't hold.
  int unfit = 0;
  /// The wording of what it is, if it is no player's.
  const char* role = nullptr;

  int filled() const { return numbers + crosses; }
  bool isHeaded(Term term) const { return isTerm(term, bareLabel(heading)); }
};

class LaneJudge {
 public:
  LaneJudge(const Ruleset& rules, const CardBlock& block, Reading& reading)
      : rules_(rules), block_(block), reading_(reading) {
    for (std::size_t slot = 0; slot < block.slots.size(); ++slot) {
      if (isBox(block.slots[slot].meaning)) boxes_.push_back(slot);
    }
    for (std::size_t lane = 0; lane < block.lanes; ++lane) add(lane);
  }

  std::vector<PlayerLane> judge() {
    // From the surest signs to the least sure. No sign takes the last lane away.
    leaveOut("record.skipped_column_notes",
             [](const Candidate& one) { return one.others > one.filled() + one.dice; });
    if (hasBlankLane_ && std::all_of(candidates_.begin(), candidates_.end(),
                                     [](const Candidate& one) { return one.filled() + one.dice == 0; })) {
      for (const Candidate& one : candidates_) tell(one, "record.skipped_column_notes");
      return {};
    }
    leaveOut("record.skipped_column_dice",
             [&](const Candidate& one) { return one.dice > one.numbers || isOneDie(one); });
    leaveOut("record.skipped_column_index", [&](const Candidate& one) { return isIndex(one); });
    leaveOut("record.skipped_column_marks", [&](const Candidate& one) { return isMarks(one); });
    leaveOut("record.skipped_column_counts", [&](const Candidate& one) { return countsDice(one); });
    leaveOut("record.skipped_column_printed", [&](const Candidate& one) { return isPrinted(one); });
    leaveOut("record.skipped_column_aside",
             [&](const Candidate& one) { return one.isHeaded(Term::aside) || one.isHeaded(Term::count); });
    leaveOutDerived();
    leaveOut("record.skipped_column_unfit",
             [](const Candidate& one) { return one.numbers > 3 && 2 * one.unfit > one.numbers; });
    settleDoubts();
    std::vector<PlayerLane> lanes;
    for (Candidate& one : candidates_) lanes.push_back(std::move(one.lane));
    return lanes;
  }

 private:
  BoxId boxAt(std::size_t slot) const { return boxOf(block_.slots[slot].meaning); }
  int faceAt(std::size_t slot) const {
    const auto* face = solePattern<pattern::Face>(rules_.boxes()[boxAt(slot)]);
    return face != nullptr ? face->face : 0;
  }
  bool isFixed(std::size_t slot) const { return holdablePoints(rules_, boxAt(slot)).size() == 2; }

  /// Whether the test holds for each number that the lane has in a box.
  template <class Test>
  bool everyNumber(const Candidate& one, const Test& test) const {
    return std::all_of(boxes_.begin(), boxes_.end(), [&](std::size_t slot) {
      return one.lane.entries[slot].kind != Kind::number || test(slot, one.lane.entries[slot].points);
    });
  }

  /// A row of a history may be headed `Average` under any of its first columns.
  std::string_view headingOf(std::size_t lane) const {
    const bool runsDown =
        block_.layout == CardBlock::Layout::down || block_.layout == CardBlock::Layout::keyed;
    if (block_.layout == CardBlock::Layout::tree) return {};
    for (const CardSlot& caption : block_.captions) {
      const std::string& text = caption.cells[lane].text;
      if (runsDown || (!text.empty() && !parseWhole(text) && !isTerm(Term::aside, caption.label.text)))
        return text;
    }
    return {};
  }

  void add(std::size_t lane) {
    Candidate one{{lane, {}}, headingOf(lane)};
    for (const CardSlot& slot : block_.slots)
      one.lane.entries.push_back(readEntry(rules_, slot.cells[lane].text));
    const int extra = rules_.extraYahtzee() ? rules_.extraYahtzee()->points : 0;
    for (const std::size_t slot : boxes_) {
      Entry& entry = one.lane.entries[slot];
      if (rules_.boxes()[boxAt(slot)].subtract) entry.points = std::abs(entry.points);
      if (entry.kind == Kind::blank) continue;
      ++(entry.kind == Kind::number  ? one.numbers
         : entry.kind == Kind::cross ? one.crosses
         : entry.kind == Kind::dice  ? one.dice
                                     : one.others);
      const bool fits = canHold(rules_, boxAt(slot), entry.points) ||
                        (extra > 0 && canHold(rules_, boxAt(slot), entry.points % extra));
      one.unfit += entry.kind == Kind::number && !fits ? 1 : 0;
    }
    // The formulas of a game that was not played show sums of 0.
    const auto holdsSum = [](const Entry& entry) { return entry.points != 0; };
    if (one.filled() + one.dice + one.others > 0 || block_.layout == CardBlock::Layout::tree)
      return candidates_.push_back(std::move(one));
    hasBlankLane_ = true;
    if (std::any_of(one.lane.entries.begin(), one.lane.entries.end(), holdsSum))
      tell(one, "record.skipped_column_sums");
  }

  /// Its heading, or else the first thing in it.
  CardText nameOf(const Candidate& one) const {
    for (const CardSlot& slot : block_.slots) {
      const CardText& cell = slot.cells[one.lane.index];
      if (!cell.text.empty()) return {excerpt(one.heading.empty() ? cell.text : one.heading), cell.line};
    }
    return {};
  }

  void tell(const Candidate& one, const char* role) {
    const CardText name = nameOf(one);
    const bool isRow = block_.layout == CardBlock::Layout::across;
    reading_.skipped.push_back(isRow ? skippedLine(name.line, name.text)
                                     : Message(role, {{"text", name.text}}));
  }

  template <class Test>
  void leaveOut(const char* role, const Test& test) {
    std::size_t kept = 0;
    for (Candidate& one : candidates_) {
      one.role = test(one) ? role : nullptr;
      kept += one.role == nullptr ? 1 : 0;
    }
    if (kept == 0) return;
    for (const Candidate& one : candidates_) {
      if (one.role != nullptr) tell(one, role);
    }
    std::erase_if(candidates_, [](const Candidate& one) { return one.role != nullptr; });
  }

  /// `D1` or `Die 1`, over faces.
  bool isOneDie(const Candidate& one) const {
    return endsInNumber(one.heading) && isTerm(Term::roll, one.heading.substr(0, one.heading.size() - 1)) &&
           everyNumber(one, [](std::size_t, int face) { return face >= 1 && face <= kFaces; });
  }

  /// Row numbers, or the order in which the boxes were filled. 1, 2, 3 may also be three boxes' points.
  bool isIndex(const Candidate& one) const {
    std::vector<int> numbers;
    for (const std::size_t slot : boxes_) {
      if (one.lane.entries[slot].kind == Kind::number) numbers.push_back(one.lane.entries[slot].points);
    }
    if (numbers.empty()) return false;
    constexpr int kMostSumsBetween = 6;
    const bool rises =
        std::adjacent_find(numbers.begin(), numbers.end(), std::greater_equal()) == numbers.end() &&
        numbers.back() - numbers.front() < one.numbers + (one.numbers > kFaces ? kMostSumsBetween : 0);
    if (rises && (one.lane.index < block_.leading || (one.unfit > 1 && one.numbers > 3))) return true;
    std::sort(numbers.begin(), numbers.end());
    return one.unfit > 1 && std::adjacent_find(numbers.begin(), numbers.end()) == numbers.end() &&
           numbers.front() > 0 && numbers.back() <= std::max<int>(one.numbers, std::ssize(rules_.cells()));
  }

  bool isMarks(const Candidate& one) const {
    const bool isGridColumn = rules_.columns().size() > 1 && splitGridHeading(rules_, one.heading);
    return !isGridColumn && block_.layout != CardBlock::Layout::across &&
           (one.numbers == 0
                ? one.crosses + one.others > 2
                : one.unfit > 1 && everyNumber(one, [](std::size_t, int points) { return points <= 1; }));
  }

  /// Whether the test holds for a lane within two places of this one.
  template <class Test>
  bool anyNeighbour(const Candidate& one, const Test& test) const {
    const std::ptrdiff_t place = &one - candidates_.data();
    for (auto other = std::max<std::ptrdiff_t>(place - 2, 0);
         other < std::min(place + 3, std::ssize(candidates_)); ++other) {
      if (other != place && test(candidates_[other])) return true;
    }
    return false;
  }

  /// How many dice showed the face, beside the points that they make.
  bool countsDice(const Candidate& one) const {
    return anyNeighbour(one, [&](const Candidate& other) {
      int telling = 0;
      const bool agrees = everyNumber(one, [&](std::size_t slot, int count) {
        telling += faceAt(slot) > 1 && count > 0 ? 1 : 0;
        return faceAt(slot) == 0 ? count <= rules_.dice()
                                 : count * faceAt(slot) == other.lane.entries[slot].points;
      });
      return agrees &&
             telling > (one.unfit > 0 || other.isHeaded(Term::points) || other.isHeaded(Term::sum) ? 0 : 2);
    });
  }

  /// Whether each number is its box's most, or the three of a face that the bonus asks for.
  bool holdsPrintedValues(const Candidate& one, bool mayBePar) const {
    return one.crosses <= one.numbers && everyNumber(one, [&](std::size_t slot, int points) {
             return points == holdablePoints(rules_, boxAt(slot)).back() ||
                    (mayBePar && faceAt(slot) > 0 && points == 3 * faceAt(slot));
           });
  }
  bool holdsJustFixedBoxes(const Candidate& one) const {
    const auto fixed =
        std::count_if(boxes_.begin(), boxes_.end(), [&](std::size_t slot) { return isFixed(slot); });
    return one.numbers == fixed && fixed > 1 && fixed < std::ssize(boxes_) &&
           everyNumber(one, [&](std::size_t slot, int points) { return isFixed(slot) && points > 0; });
  }

  bool isPrinted(const Candidate& one) const {
    const bool isBesideScore =
        anyNeighbour(one, [](const Candidate& other) { return other.isHeaded(Term::points); });
    // Nobody has the most in so many boxes that vary, or is three turns behind.
    int varying = 0;
    everyNumber(one,
                [&](std::size_t slot, int /*points*/) { return varying += isFixed(slot) ? 0 : 1, true; });
    const bool lags =
        anyNeighbour(one, [&](const Candidate& other) { return other.filled() > one.filled() + 2; });
    if (one.isHeaded(Term::printed) &&
        (isBesideScore || (one.numbers > 2 && varying > 1 && holdsPrintedValues(one, true))))
      return true;
    const bool mayBePar = isBesideScore ? one.numbers >= kFaces : lags && one.numbers == kFaces;
    if (one.numbers < 2 || !holdsPrintedValues(one, mayBePar)) return false;
    return varying > 3 || (varying > 2 && one.numbers > kFaces) ||
           (isBesideScore && (holdsJustFixedBoxes(one) || one.numbers == std::ssize(boxes_))) ||
           (holdsJustFixedBoxes(one) && (one.isHeaded(Term::points) || (lags && one.numbers > 2)));
  }

  /// Totals across the players, their best in each box, and a running total of one of them.
  void leaveOutDerived() {
    std::vector<std::int64_t> sums(block_.slots.size());
    for (const Candidate& one : candidates_) {
      for (const std::size_t slot : boxes_) sums[slot] += one.lane.entries[slot].points;
    }
    const auto isDerived = [&](const Candidate& one) {
      const bool isAbove = one.numbers > 2 && (one.unfit > 0 || candidates_.size() > 2);
      const bool addsOthers = isAbove && everyNumber(one, [&](std::size_t slot, int points) {
                                return 2 * std::int64_t{points} == sums[slot];
                              });
      const bool runs = one.unfit > 0 && anyNeighbour(one, [&](const Candidate& other) {
                          return isRunningTotal(one, other, kFaces);
                        });
      const bool isNamedSum = isSum(labelMeaning(rules_, one.heading)) && !one.isHeaded(Term::points) &&
                              !(rules_.columns().size() > 1 && splitGridHeading(rules_, one.heading)) &&
                              !endsInNumber(one.heading);
      return (addsOthers && one.unfit > 0) || runs || isNamedSum || hasTerm(Term::running, one.heading);
    };
    for (std::size_t i = 1; i < candidates_.size(); ++i) {
      if (!isRunningTotal(candidates_[i], candidates_[i - 1], 2) || !isDerived(candidates_[i])) continue;
      for (const std::size_t slot : boxes_) {
        const Entry& total = candidates_[i].lane.entries[slot];
        if (total.kind == Kind::number) candidates_[i - 1].lane.entries[slot].total = total.points;
      }
    }
    leaveOut("record.skipped_column_sums", isDerived);
  }
  static bool endsInNumber(std::string_view text) {
    return !text.empty() && std::isdigit(static_cast<unsigned char>(text.back())) != 0;
  }

  /// One step in `oneIn` may differ, by a bonus or a slip.
  bool isRunningTotal(const Candidate& one, const Candidate& other, int oneIn) const {
    int last = 0;
    int misses = 0;
    everyNumber(one, [&](std::size_t slot, int total) {
      misses += total - std::exchange(last, total) == other.lane.entries[slot].points ? 0 : 1;
      return true;
    });
    return one.numbers > 1 && misses <= one.numbers / oneIn;
  }

  [[noreturn]] void refuse(const Candidate& one, const char* key) const {
    throw InputError(
        "", {atLine(nameOf(one).line), Message(ErrorCode::badRecord, key, {{"text", nameOf(one).text}})});
  }

  void settleDoubts() {
    const bool runsDown =
        block_.layout == CardBlock::Layout::down || block_.layout == CardBlock::Layout::keyed;
    const auto isScore = [](const Candidate& one) { return one.isHeaded(Term::points); };
    const bool hasScore = std::any_of(candidates_.begin(), candidates_.end(), isScore);
    for (Candidate& one : candidates_) {
      const bool isAlone = candidates_.size() == 1;
      if (one.filled() + one.dice == 0 && one.others > 1) refuse(one, "record.no_points_under");
      if (isAlone && one.isHeaded(Term::count)) takeAsCounts(one);
      if (one.numbers > 3 && 2 * one.unfit > one.numbers) refuse(one, "record.unfit_points");
      if (one.unfit > 1 &&
          everyNumber(one, [&](std::size_t slot,
                               int count) { return faceAt(slot) == 0 || count <= rules_.dice(); }) &&
          unfitFaces(one) > 1 && !one.isHeaded(Term::count))
        refuse(one, "record.points_or_counts");
      if (!runsDown || isAlone || isScore(one) || rules_.columns().size() > 1) continue;
      if (&one == &candidates_.back() && one.heading.empty() && !candidates_.front().heading.empty())
        refuse(one, "error.no_heading");
      if (hasScore && !hasTerm(Term::points, one.heading)) refuse(one, "record.player_or_aside");
      const bool isAllMost = one.isHeaded(Term::printed) && one.numbers > 2 && one.numbers == one.filled() &&
                             holdsPrintedValues(one, false);
      if (isAllMost || (&one == candidates_.data() && one.numbers > 3 && holdsJustFixedBoxes(one)))
        refuse(one, "record.player_or_printed");
    }
  }

  int unfitFaces(const Candidate& one) const {
    int unfit = 0;
    everyNumber(one, [&](std::size_t slot, int points) {
      return unfit += faceAt(slot) > 0 && !canHold(rules_, boxAt(slot), points) ? 1 : 0, true;
    });
    return unfit;
  }

  void takeAsCounts(Candidate& one) {
    if (!everyNumber(
            one, [&](std::size_t slot, int count) { return faceAt(slot) == 0 || count <= rules_.dice(); }))
      return;
    for (const std::size_t slot : boxes_) one.lane.entries[slot].points *= std::max(faceAt(slot), 1);
    one.unfit = 0;
    reading_.assumed.push_back(Message("record.took_counts", {{"text", nameOf(one).text}}));
  }

  const Ruleset& rules_;
  const CardBlock& block_;
  Reading& reading_;
  /// The slots that are boxes.
  std::vector<std::size_t> boxes_;
  std::vector<Candidate> candidates_;
  /// Then a card with only text beside its boxes is one that has not been played yet.
  bool hasBlankLane_ = false;
};

}  // namespace

std::vector<PlayerLane> playerLanes(const Ruleset& rules, const CardBlock& block, Reading& reading) {
  return LaneJudge(rules, block, reading).judge();
}

}  // namespace yatz
