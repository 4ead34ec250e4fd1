// Decides which tracks of a scorecard are players. A heading alone never rules one out, since people are
// called Max, and No.
#include "engine/import/table.hpp"

namespace yatz::importer {
namespace {

/// What a track holds. Each role from `notes` on is left out, with the message `record.skipped_column_ROLE`.
enum class Role { player, sums, notes, dice, marks, index, counts, printed, derived, aside, empty };
constexpr Text kRoleNames = "player sums notes dice marks index counts printed derived aside empty";

/// How many of a track's boxes hold each kind of thing.
struct Census {
  int filled = 0, numbers = 0, crosses = 0, ticks = 0, dice = 0, words = 0;
  /// Of the numbers: `unholdable` are impossible in their box, `most` are its highest score, and `varying`
  /// are in a box that has more than one score besides 0.
  int unholdable = 0, most = 0, varying = 0;
  /// `flags` are numbers from -1 to 1. `counting` are one more than the number before, as row numbers are.
  int flags = 0, counting = 0;
  bool hasTotal = false;
  /// The track's heading is also a word for something other than a player, such as `Max` or `Total`.
  bool isSuspect = false;
  Role role = Role::player;
};

Census censusOf(const Ruleset& rules, const Track& track) {
  Census has;
  std::optional<int> last;
  for (const auto& [line, label, sense, text, entry, turn, order] : track.marks) {
    const bool isNext =
        entry.isNumber() && std::exchange(last, entry.points).value_or(entry.points - 1) == entry.points - 1;
    has.hasTotal = has.hasTotal || (sense.isTotal() && entry.points != 0);
    if (!sense.isBox() || entry.isBlank()) continue;
    ++has.filled;
    has.crosses += entry.isCross();
    has.ticks += entry.isFlag();
    has.dice += entry.isDice();
    has.words += entry.isText() && !tokensOf(firstBytes(text, 8))[0].isNumber();
    if (!entry.isNumber()) continue;
    ++has.numbers;
    has.counting += isNext;
    has.flags += std::abs(entry.points) <= 1;
    has.unholdable += !canHold(rules, sense.box, entry.points);
    has.most += entry.points == mostIn(rules, sense.box);

    has.varying += !isFixed(rules, sense.box);
  }
  const Terms among = termsAmong(track.heading);
  has.isSuspect = is(track.heading, kAside) || is(track.heading, "index printed count sum turn") ||
                  among.has("standing running roll") || (among.has("sum") && !track.column) ||
                  (among.has("die") && hasDigits(track.heading));
  return has;
}

class TrackJudge {
 public:
  TrackJudge(Attempt& attempt, std::vector<Track>& tracks, bool areRows)
      : attempt_(attempt), tracks_(tracks), areRows_(areRows) {
    for (const Track& track : tracks) {
      const Census& has = censuses.emplace_back(censusOf(*attempt.rules, track));
      numbered_ += has.numbers > 0;
      if (has.numbers == 0 || has.isSuspect || 2 * has.words >= has.filled) continue;
      plain_.add(track.marks);
      mostFilled_ = std::max(mostFilled_, has.filled);
      anyVaries_ = anyVaries_ || has.varying > 0;
    }
    for (std::size_t i = 0; i < tracks.size(); ++i) censuses[i].role = roleOf(tracks[i], censuses[i]);
  }

  std::vector<Census> censuses;

 private:
  /// Whether the track is the total so far of the track on its left: most of its figures rise by that track's
  /// points.
  bool isRunningTotal(const Track& track, const Census& has) const {
    int right = 0;
    for (int i = 0, due = 0; &track != tracks_.data() && !areRows_ && i < std::ssize(track.marks); ++i) {
      const Mark& mark = track.marks[i];
      due += mark.isBox() ? (&track)[-1].marks[i].points() : 0;
      if (mark.isBox() && mark.isNumber()) right += std::exchange(due, mark.points()) == mark.points();
    }
    const bool isMostly = 2 * right > has.numbers && has.numbers > 1 && (has.unholdable > 0 || has.isSuspect);
    return isMostly || (right > 0 && mentions(track.heading, "running"));
  }

  Role roleOf(const Track& track, const Census& has) {
    const Terms terms = termsAmong(track.heading);
    const bool hasPlain = plain_.tracks > 0;
    const bool isShort = mayBeName(track.heading) && !track.heading.empty();
    const bool isNamed = track.isNamed() && !has.isSuspect;
    // Beside a sheet's own columns, `Score` or `Points` is worked out from them, as on Balut's scorecard.
    const bool isSum =
        terms.has("sum") || (is(track.heading, "points") && !areRows_ && anyOf(tracks_, &Track::column));
    const bool sumsColumns =
        hasColumns(*attempt_.rules) && !track.column && hasPlain && (isSum || (has.filled == 0 && !areRows_));
    if (sumsColumns || isRunningTotal(track, has)) return Role::sums;
    // Someone may be yet to play, or be known by their total alone.
    const bool mayPlay = track.isNamed() && (isNamed || isShort) && !terms.has("player") && !areRows_;
    const bool isKnown = track.column || (has.hasTotal && !has.isSuspect) || (isNamed && mostFilled_ == 1);
    if (has.filled == 0) return isKnown || mayPlay ? Role::player : Role::empty;
    const bool isWordy = has.isSuspect || (has.numbers == has.most && (has.words > 1 || has.numbers == 0));
    if (has.words > 0 && has.varying <= has.words / 4 && isWordy) return Role::notes;
    if (has.dice == has.filled) return Role::dice;
    const bool isMarked = has.ticks > 2 || track.heading.empty() || (has.filled > kFaces && !track.column);
    if (has.ticks + has.crosses == has.filled && isMarked && (hasPlain || has.ticks > 5)) return Role::marks;
    if (terms.has("state") && has.flags == has.numbers) return Role::marks;
    const bool isBare =
        !isNamed && has.filled > 2 && (has.unholdable > 0 || (track.heading.empty() && has.filled > 4));
    if (has.counting == has.filled && (terms.has("index turn") || isBare)) return Role::index;
    if (has.numbers > 0 && has.most == has.numbers && has.crosses == 0 && isPrinted(track, has, isNamed))
      return Role::printed;
    if (!has.isSuspect) return Role::player;

    if (terms.has("count") && numbered_ > 1) return Role::counts;
    if (isShort && has.numbers < 3 && has.unholdable == 0) return Role::player;
    if (plain_.give(track.marks, track.heading)) return Role::derived;

    const bool fits = 4 * has.unholdable <= has.numbers && 2 * (has.numbers + has.crosses) > has.filled;
    return fits && (isShort || (has.filled + 1 >= mostFilled_ && hasPlain && !isAside(track))) ? Role::player
                                                                                               : Role::aside;
  }

  /// Whether a track that has each box's highest score is the form's printed values. It may instead be a
  /// player who has filled only boxes of fixed value.
  bool isPrinted(const Track& track, const Census& has, bool isNamed) {
    if (has.varying > 0) return has.varying > 2 || (has.numbers > 1 && is(track.heading, "printed"));
    if (has.isSuspect && !mayBeName(track.heading) && plain_.tracks > 0) return true;
    if (!anyVaries_ || track.column) return false;
    if (!isNamed && fold(track.heading) == "max") return has.numbers > 1 && isAside(track);
    if (!isNamed) return track.game.empty() && has.numbers > (has.isSuspect ? 1 : 2) && !areRows_;
    return has.numbers > 2 && !has.hasTotal && mostFilled_ > has.filled + 1 && isAside(track);
  }

  bool isAside(const Track& track) {
    return attempt_.either(track.line, about("record.player_or_aside", track.heading), Way::aside,
                           Way::player);
  }

  Attempt& attempt_;
  const std::vector<Track>& tracks_;
  bool areRows_;
  /// These three describe the tracks that hold numbers under a heading that raises no doubt.
  Aggregates plain_;
  int mostFilled_ = 0;
  bool anyVaries_ = false;
  int numbered_ = 0;
};

/// Blanks the boxes that a track of flags calls unused, since programs write 0 in them. The flag for `used`
/// is the one that stands beside points.
void openUnused(const std::vector<Mark>& flags, std::vector<Mark>& marks) {
  std::set<Text> used;
  for (std::size_t i = 0; i < marks.size(); ++i) {
    if (marks[i].isBox() && marks[i].points() != 0) used.insert(flags[i].text);
  }
  for (std::size_t i = 0; i < marks.size() && used.size() == 1; ++i) {
    if (marks[i].isBox() && !used.contains(flags[i].text)) marks[i].entry = {};
  }
}

/// Checks the headings against each other, and drops the tracks that they show to be no players.
void checkHeadings(Attempt& attempt, std::vector<Track>& tracks) {
  const auto isColumn = [](auto& track) {
    return track.isNamed() && isAnyColumn(words(track.name()).back());
  };
  if (!hasColumns(*attempt.rules) && countOf(tracks, isColumn) > 1)
    attempt.fault(tracks[0].line, "record.columns_not_players", firstOf(tracks, isColumn)->heading);
  const auto pointsIn = [](auto& track) { return firstOf(track.marks, &Mark::isPoints); };
  const bool hasNames = anyOf(tracks, [&](auto& track) { return track.isNamed() && pointsIn(track); });
  const bool hasScore = anyOf(tracks, [](auto& one) { return is(one.heading, "points") && !one.isNamed(); });
  std::erase_if(tracks, [&](auto& track) {
    // Where other tracks have names, figures under no heading are nobody's. Where one is headed `Score`,
    // another heading need not be a player's name.
    const Mark* first = pointsIn(track);
    if (hasNames && track.heading.empty() && first) attempt.unexplained(first->line, first->text);
    if (!hasScore || !track.isNamed()) return false;
    if (first &&
        !attempt.either(track.line, about("record.player_or_aside", track.heading), Way::aside, Way::player))
      return false;
    return attempt.skip("record.skipped_field", track.heading), true;
  });
}

}  // namespace

void keepPlayers(Attempt& attempt, std::vector<Track>& tracks, bool areRows) {
  std::vector<Census> all = TrackJudge(attempt, tracks, areRows).censuses;
  const auto any = [&](Role role) { return anyOf(all, [&](auto& one) { return one.role == role; }); };
  // If no track is a player's, the points are those under a heading such as `Value` or `Total`, or else
  // follow from the dice.
  const Role standIn = any(Role::player) ? Role::player : any(Role::aside) ? Role::aside : Role::dice;
  std::vector<Track> players;
  for (std::size_t i = 0; i < tracks.size(); ++i) {
    Track& track = tracks[i];
    if (all[i].role == standIn && standIn != Role::player && !is(track.heading, "standing aside")) {
      all[i].role = Role::player;
      attempt.holdsCounts = attempt.holdsCounts || is(track.heading, "count");
      if (!termsOf(track.heading).empty()) track.player = {};
    }
    const Role role = all[i].role;
    for (const std::size_t beside : {i - 1, i + 1}) {
      if (role == Role::player && beside < all.size() && all[beside].role == Role::marks)
        openUnused(tracks[beside].marks, track.marks);
    }
    if (role == Role::player) players.push_back(track);
    if (role == Role::sums && !players.empty()) {
      // A total so far, or the sums across a player's columns, belong to the last player on the left.
      const bool sumsColumns = hasColumns(*attempt.rules) && !track.column;
      for (std::size_t place = 0; place < track.marks.size(); ++place) {
        const Entry entry =
            track.marks[place].isBox() ? std::exchange(track.marks[place].entry, {}) : Entry();
        if (entry.isNumber() && !sumsColumns) players.back().marks[place].entry.total = entry.points;
      }
      if (sumsColumns) players.push_back({Owner(players.back()), track.line, track.marks, track.heading});
    }
    const Mark* first = firstOf(track.marks, [](auto& one) { return !one.text.empty(); });
    const Text name = track.heading.empty() && first ? first->text : track.heading;
    if (role <= Role::sums || name.empty() || (role == Role::empty && !track.isNamed())) continue;
    const Text why = words(kRoleNames).at(static_cast<int>(role));
    attempt.skip(areRows ? skippedLine(track.line, name)
                         : about(MessageKey("record.skipped_column", why), name));
  }
  tracks = std::move(players);
  if (!areRows) checkHeadings(attempt, tracks);
}

}  // namespace yatz::importer
