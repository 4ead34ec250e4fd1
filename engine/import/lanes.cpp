// Which lanes of a card are players. A lane is anything else only if its cells show it, whatever its heading:
// people are called Max, and No.
#include <algorithm>

#include "engine/import/card.hpp"
#include "engine/rules/scoring.hpp"
#include "engine/text/text.hpp"

namespace yatz::importer {
namespace {

/// From `notes` on, each has the wording `record.skipped_column_ROLE`.
enum class Role { player, sums, notes, dice, marks, index, counts, printed, derived, aside, empty };
constexpr auto kRoleNames = std::to_array<std::string_view>(
    {"", "", "notes", "dice", "marks", "index", "counts", "printed", "derived", "aside", "empty"});

/// What a lane holds in the boxes.
struct Census {
  int filled = 0;
  int numbers = 0;
  int crosses = 0;
  int ticks = 0;
  int dice = 0;
  /// Text that starts with a word.
  int prose = 0;
  int unholdable = 0;
  /// Numbers that are the box's most; or that, in a face box, are three dice.
  int most = 0;
  int par = 0;
  /// Numbers in boxes that have more than one value.
  int varying = 0;
  /// Numbers from -1 to 1; and those that are one more than the number before.
  int flags = 0;
  int counting = 0;
  bool hasSums = false;
};

class LaneJudge {
 public:
  LaneJudge(Attempt& attempt, Card& card) : attempt_(attempt), rules_(*attempt.rules), card_(card) {
    for (const Lane& lane : card.lanes) {
      const Census& census = censuses_.emplace_back(censusOf(lane));
      if (census.numbers == 0 || isSuspect(lane) || 2 * census.prose >= census.filled) continue;
      plain_.add(lane.entries);
      mostFilled_ = std::max(mostFilled_, census.filled);
      mostVarying_ = std::max(mostVarying_, census.varying);
    }
  }

  void settle() {
    std::vector<Role> roles;
    for (std::size_t i = 0; i < card_.lanes.size(); ++i) roles.push_back(roleOf(i));
    // With no player in sight, the points are those under `Value` or `Total`; or the dice give them.
    for (const Role fallback : {Role::aside, Role::dice}) {
      if (std::count(roles.begin(), roles.end(), Role::player) > 0 || std::count(roles.begin(), roles.end(), fallback) == 0) continue;
      for (std::size_t i = 0; i < roles.size(); ++i) {
        const Terms terms = termsOf(card_.lanes[i].heading);
        if (roles[i] != fallback || terms.has(Term::standing, Term::aside)) continue;
        roles[i] = Role::player;
        attempt_.holdsCounts = attempt_.holdsCounts || terms.has(Term::count);
        if (!terms.empty()) card_.lanes[i].owner.player = {};
      }
    }
    std::vector<Lane> players;
    for (std::size_t i = 0; i < roles.size(); ++i) {
      if (roles[i] == Role::marks) openUnused(i);
    }
    for (std::size_t i = 0; i < roles.size(); ++i) {
      Lane& lane = card_.lanes[i];
      if (roles[i] == Role::sums && !players.empty()) takeSums(lane, players);
      if (roles[i] == Role::player) players.push_back(std::move(lane));
      if (roles[i] > Role::sums) report(lane, roles[i]);
    }
    card_.lanes = std::move(players);
  }

 private:
  Census censusOf(const Lane& lane) const {
    Census census;
    std::optional<int> last;
    for (std::size_t i = 0; i < card_.labels.size(); ++i) {
      const Entry& entry = lane.entries[i];
      const Meaning& meaning = card_.labels[i].meaning;
      const bool isNext = entry.isNumber() && (!last || entry.points == *last + 1);
      if (entry.isNumber()) last = entry.points;
      census.hasSums = census.hasSums || (meaning.isTotal() && entry.points != 0);
      if (!meaning.isBox() || entry.isBlank()) continue;
      ++census.filled;
      census.crosses += entry.kind == Entry::Kind::cross ? 1 : 0;
      census.ticks += entry.kind == Entry::Kind::tick || entry.kind == Entry::Kind::denial ? 1 : 0;
      census.dice += entry.kind == Entry::Kind::dice ? 1 : 0;
      census.prose += entry.isText() && !tokensOf(firstBytes(lane.cells[i], 8))[0].isNumber() ? 1 : 0;
      if (!entry.isNumber()) continue;
      ++census.numbers;
      census.counting += isNext ? 1 : 0;
      census.flags += std::abs(entry.points) <= 1 ? 1 : 0;
      census.unholdable += canHold(rules_, meaning.box, entry.points) ? 0 : 1;
      census.most += entry.points == holdablePoints(rules_, meaning.box).back() ? 1 : 0;
      census.par += entry.points > 0 && entry.points == 3 * faceOf(rules_, meaning.box) ? 1 : 0;
      census.varying += isFixed(rules_, meaning.box) ? 0 : 1;
    }
    return census;
  }

  /// Whether its heading is also a word for something other than a player.
  static bool isSuspect(const Lane& lane) {
    const Terms whole = termsOf(lane.heading);
    const Terms among = termsAmong(lane.heading);
    return whole.isAside() || whole.has(Term::index, Term::printed, Term::count, Term::sum, Term::running, Term::turn, Term::roll) ||
           among.has(Term::standing, Term::running, Term::roll) || (among.has(Term::sum) && !lane.column) ||
           (among.has(Term::die) && lane.heading.find_first_of("123456") != std::string_view::npos);
  }

  /// Whether each figure goes on from the one before by the points in the lane before, give or take a bonus.
  bool isRunningTotal(std::size_t place) const {
    int due = 0;
    int right = 0;
    for (std::size_t i = 0; place > 0 && i < card_.labels.size(); ++i) {
      const Entry& given = card_.lanes[place].entries[i];
      if (!card_.labels[i].meaning.isBox()) continue;
      due += card_.lanes[place - 1].entries[i].points;
      right += given.isNumber() && given.points == due ? 1 : 0;
      if (given.isNumber()) due = given.points;
    }
    const Census& census = censuses_[place];
    return right > 0 && (termsAmong(card_.lanes[place].heading).has(Term::running) ||
                         (2 * right > census.numbers && census.numbers > 1 && (census.unholdable > 0 || isSuspect(card_.lanes[place]))));
  }

  Role roleOf(std::size_t place) {
    Lane& lane = card_.lanes[place];
    const Census& has = censuses_[place];
    const bool isSuspected = isSuspect(lane);
    const bool isNamed = !lane.owner.player.text.empty() && !isSuspected;
    const Terms terms = termsAmong(lane.heading);
    if (!card_.isAcross && isRunningTotal(place)) return Role::sums;
    if (rules_.columns().size() > 1 && !lane.column && terms.has(Term::sum) && plain_.lanes() > 0) return Role::sums;
    // Someone may be yet to play, or be known by their total alone.
    if (has.filled == 0) return lane.column || (has.hasSums && !isSuspected) || ((isNamed || (mayBeName(lane.heading) && !lane.owner.player.text.empty())) && !terms.has(Term::player) && !card_.isAcross) || (isNamed && mostFilled_ == 1) ? Role::player : Role::empty;
    if (has.prose > 0 && has.varying <= has.prose / 4 && has.numbers == has.most + (has.numbers - has.most) * (isSuspected ? 1 : 0) && (has.prose > 1 || has.numbers == 0 || isSuspected)) return Role::notes;
    if (has.dice == has.filled) return Role::dice;
    const bool isMarked = has.ticks > 2 || terms.has(Term::state) || lane.heading.empty() || (has.filled > kFaces && !lane.column);
    if (has.ticks + has.crosses == has.filled && isMarked && (plain_.lanes() > 0 || has.ticks > kFaces - 1)) return Role::marks;
    if (terms.has(Term::state) && has.flags == has.numbers) return Role::marks;
    if (has.counting == has.filled && (terms.has(Term::index, Term::turn) || (has.filled > 2 && (has.unholdable > 0 || (lane.heading.empty() && has.filled > 4)) && !isNamed))) return Role::index;
    if (const std::optional<Role> printed = printedRole(lane, has, isNamed)) return *printed;
    if (isSuspected) return suspectRole(lane, has);
    return Role::player;
  }

  /// A lane may hold what the boxes are worth: each one's most, or only the fixed ones' points.
  std::optional<Role> printedRole(const Lane& lane, const Census& has, bool isNamed) {
    if (has.most < has.numbers || has.crosses > 0 || has.numbers == 0) return std::nullopt;
    if (has.varying > 2 || (has.varying > 0 && has.numbers > 1 && termsOf(lane.heading).has(Term::printed))) return Role::printed;
    if (has.varying == 0 && isSuspect(lane) && !mayBeName(lane.heading) && plain_.lanes() > 0) return Role::printed;
    if (has.varying > 0 || mostVarying_ == 0 || lane.column) return std::nullopt;
    if (!isNamed && lane.owner.game.empty() && has.numbers > (isSuspect(lane) ? 1 : 2) && !card_.isAcross) return Role::printed;
    if (!isNamed || has.numbers < 3 || has.hasSums || mostFilled_ <= has.filled + 1) return std::nullopt;
    return isAside(lane) ? std::optional(Role::printed) : std::nullopt;
  }

  Role suspectRole(const Lane& lane, const Census& has) {
    const Terms terms = termsAmong(lane.heading);
    if (terms.has(Term::count) && std::count_if(censuses_.begin(), censuses_.end(), [](const Census& one) { return one.numbers > 0; }) > 1) return Role::counts;
    if (mayBeName(lane.heading) && has.numbers < 3 && has.unholdable == 0) return Role::player;
    if (plain_.give(lane.entries)) return Role::derived;
    if (terms.has(Term::printed, Term::aside) && has.par + has.most == has.numbers && has.par > 3 && plain_.lanes() > 0) return Role::printed;
    const bool fitsPlayer = 4 * has.unholdable <= has.numbers && 2 * (has.numbers + has.crosses) > has.filled;
    if (fitsPlayer && mayBeName(lane.heading)) return Role::player;
    return !fitsPlayer || has.filled + 1 < mostFilled_ || plain_.lanes() == 0 || isAside(lane) ? Role::aside : Role::player;
  }

  bool isAside(const Lane& lane) {
    return attempt_.either(lane.line, Message("record.player_or_aside", {{"text", excerpt(lane.heading)}}), Way::aside, Way::player);
  }

  /// A lane of flags says which boxes are used. Where it says that one is not, a 0 beside it is no zero.
  void openUnused(std::size_t place) {
    const std::vector<std::string_view>& flags = card_.lanes[place].cells;
    for (const std::size_t beside : {place - 1, place + 1}) {
      if (beside >= card_.lanes.size()) continue;
      std::vector<Entry>& entries = card_.lanes[beside].entries;
      std::set<std::string_view> used;
      for (std::size_t i = 0; i < entries.size(); ++i) {
        if (card_.labels[i].meaning.isBox() && entries[i].points != 0) used.insert(flags[i]);
      }
      for (std::size_t i = 0; i < entries.size() && used.size() == 1; ++i) {
        if (card_.labels[i].meaning.isBox() && !used.contains(flags[i])) entries[i] = {};
      }
    }
  }

  /// The total so far goes with the lane before it. The sums across a player's columns are a lane of theirs.
  void takeSums(Lane& lane, std::vector<Lane>& players) const {
    const bool isAcrossColumns = rules_.columns().size() > 1 && !lane.column;
    for (std::size_t i = 0; i < card_.labels.size(); ++i) {
      if (!card_.labels[i].meaning.isBox()) continue;
      if (lane.entries[i].isNumber() && !isAcrossColumns) players.back().entries[i].total = lane.entries[i].points;
      lane.entries[i] = {};
    }
    lane.owner = players.back().owner;
    if (isAcrossColumns) players.push_back(std::move(lane));
  }

  void report(const Lane& lane, Role role) {
    const auto first = std::find_if(lane.cells.begin(), lane.cells.end(), [](std::string_view cell) { return !cell.empty(); });
    const std::string_view name = lane.heading.empty() && first != lane.cells.end() ? *first : lane.heading;
    if (name.empty() || (role == Role::empty && lane.owner.player.text.empty())) return;
    attempt_.skip(card_.isAcross ? skippedLine(lane.line, name)
                                 : Message(MessageKey("record.skipped_column", kRoleNames.at(static_cast<std::size_t>(role))), {{"text", excerpt(name)}}));
  }

  Attempt& attempt_;
  const Ruleset& rules_;
  Card& card_;
  std::vector<Census> censuses_;
  /// Of the lanes that hold numbers under a heading that raises no doubt.
  Aggregates plain_;
  int mostFilled_ = 0;
  int mostVarying_ = 0;
};

/// What the lanes' headings say only when they are taken together.
void checkHeadings(Attempt& attempt, Card& card) {
  const auto isColumn = [](const Lane& lane) { return isAnyColumn(lane.owner.player.text); };
  const auto isScore = [](const Lane& lane) { return termsOf(lane.heading).has(Term::points) && lane.owner.player.text.empty(); };
  std::vector<Lane>& lanes = card.lanes;
  if (attempt.rules->columns().size() == 1 && !card.isAcross && std::count_if(lanes.begin(), lanes.end(), isColumn) > 1) {
    const std::string_view first = std::find_if(lanes.begin(), lanes.end(), isColumn)->heading;
    attempt.fault(lanes[0].line, Message("record.columns_not_players", {{"text", excerpt(first)}}));
  }
  // Beside named lanes, figures under no heading are nobody's.
  const auto isNamed = [](const Lane& lane) { return !lane.owner.player.text.empty() && std::any_of(lane.entries.begin(), lane.entries.end(), std::mem_fn(&Entry::isPoints)); };
  for (const Lane& lane : card.isAcross || std::none_of(lanes.begin(), lanes.end(), isNamed) ? std::span<const Lane>() : lanes) {
    const std::size_t first = std::find_if(lane.entries.begin(), lane.entries.end(), std::mem_fn(&Entry::isPoints)) - lane.entries.begin();
    if (lane.heading.empty() && first < lane.cells.size())
      attempt.fault(card.labels[first].line, Message("record.unexplained", {{"text", excerpt(lane.cells[first])}}));
  }
  if (card.isAcross || std::none_of(lanes.begin(), lanes.end(), isScore)) return;
  std::erase_if(lanes, [&](const Lane& lane) {
    const Message what("record.player_or_aside", {{"text", excerpt(lane.heading)}});
    const bool isEmpty = std::all_of(lane.entries.begin(), lane.entries.end(), std::mem_fn(&Entry::isBlank));
    const bool isAside = !lane.owner.player.text.empty() && (isEmpty || attempt.either(lane.line, what, Way::aside, Way::player));
    if (isAside) attempt.skip(skippedText(lane.heading));
    return isAside;
  });
}

}  // namespace

void settleCard(Attempt& attempt, Card& card) {
  for (Lane& lane : card.lanes) {
    for (const std::string_view cell : lane.cells) lane.entries.push_back(readEntry(*attempt.rules, cell));
  }
  settleLabels(attempt, card);
  LaneJudge(attempt, card).settle();
  checkHeadings(attempt, card);
}

}  // namespace yatz::importer
