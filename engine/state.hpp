// The rules of filling a sheet, stated once, on just the part of it that shapes the future.
#pragma once

#include "engine/derived.hpp"
#include "yatz/sheet.hpp"

namespace yatz {

struct ColumnState {
  BoxSet filled;
  /// The upper total, capped at the threshold; 0 in a game with no bonus.
  std::uint8_t upper = 0;
  /// Extra-Yahtzee bonuses that can still be earned; always 0 or 1 where no limit can be reached.
  std::uint8_t bonuses = 0;
  /// The points in the filled half of the ordered pair, while the other half is open.
  std::uint16_t pair = 0;

  /// Orders states by their filled boxes first, and by their upper total last.
  std::uint64_t key() const {
    return std::uint64_t{filled.bits()} << 32 | std::uint64_t{bonuses} << 24 | std::uint64_t{pair} << 8 |
           upper;
  }
  friend bool operator==(const ColumnState&, const ColumnState&) = default;
};

/// Columns past the ruleset's last stay empty.
using State = std::array<ColumnState, kMaxColumns>;

State stateOf(const Sheet& sheet);

/// How a column's points break the ordered pair, if they do.
std::optional<Message> pairClash(const Sheet& sheet, ColumnId column);

inline int turnsLeft(const Ruleset& rules, const State& state) {
  int open = static_cast<int>(rules.cells().size());
  for (const ColumnState& column : state) open -= column.filled.size();
  return open;
}

/// The boxes that a column of this kind may fill next.
inline BoxSet nextBoxes(const Ruleset& rules, ColumnKind kind, BoxSet filled) {
  const BoxSet open = rules.derived().all - filled;
  if (open.empty()) return open;
  if (kind == ColumnKind::down) return BoxSet::of(open.top());
  return kind == ColumnKind::up ? BoxSet::of(open.bottom()) : open;
}

/// When in a turn a column takes dice.
enum class Timing { anyRoll, firstRoll, announced };

inline Timing timingOf(ColumnKind kind) {
  if (kind == ColumnKind::dry) return Timing::firstRoll;
  return kind == ColumnKind::announced ? Timing::announced : Timing::anyRoll;
}

/// Whether an all-alike roll is an extra Yahtzee here, to which the bonus and the joker may apply.
inline bool extraYahtzeeApplies(const Ruleset& rules, BoxSet filled) {
  return rules.extraYahtzee() && filled.has(rules.extraYahtzee()->box);
}

/// Where an extra Yahtzee may go.
struct Placing {
  BoxSet boxes;
  bool jokerValues = false;
};

/// Narrows the boxes that the column offers. If the joker's choice is not among them, the column's rule wins.
inline Placing placeExtraYahtzee(const Ruleset& rules, BoxSet filled, BoxSet offered, int face) {
  const Joker joker = rules.extraYahtzee()->joker;
  const BoxSet ownBox = rules.derived().faceBox[face] - filled;
  Placing placing{offered, joker != Joker::none && ownBox.empty()};
  if (joker != Joker::forced) return placing;
  const BoxSet required = offered & (ownBox.empty() ? rules.derived().all - rules.derived().upper : ownBox);
  if (!required.empty()) placing.boxes = required;
  return placing;
}

/// Whether a game is long enough to use up the extra-Yahtzee bonuses.
inline bool bonusesRunOut(const Ruleset& rules) {
  const std::optional<int> limit = rules.extraYahtzee()->limit;
  return limit && *limit < std::ssize(rules.boxes()) - 1;
}

/// The state once an extra Yahtzee has earned its bonus, before its box is filled.
inline ColumnState afterBonus(const Ruleset& rules, ColumnState state) {
  if (state.bonuses > 0 && bonusesRunOut(rules)) --state.bonuses;
  return state;
}

inline int upperBonusFor(const UpperBonus& bonus, int total) {
  if (total < bonus.threshold) return 0;
  return bonus.points + (bonus.addExcess ? total - bonus.threshold : 0);
}

/// What filling one box does to its column, before the column's multiplier.
struct Filling {
  ColumnState next;
  int points = 0;  // as written in the box
  int upperBonus = 0;
  bool reachesBonus = false;
  int gain = 0;  // the change in the column's total
};

/// Writes `points` as they are, whatever the ordered pair says.
[[gnu::always_inline]] inline Filling writePoints(const Ruleset& rules, ColumnState state, BoxId box,
                                                  int points) {
  const Ruleset::Derived& derived = rules.derived();
  Filling result{state, points};
  result.next.filled |= BoxSet::of(box);
  if (derived.pair.has(box)) result.next.pair = (derived.pair & state.filled).empty() ? points : 0;
  if (const auto& bonus = rules.upperBonus(); bonus && derived.upper.has(box)) {
    const int total = state.upper + points;
    result.upperBonus = upperBonusFor(*bonus, total) - upperBonusFor(*bonus, state.upper);
    result.reachesBonus = state.upper < bonus->threshold && total >= bonus->threshold;
    result.next.upper = std::min(total, bonus->threshold);
  }
  if (const auto& extra = rules.extraYahtzee();
      extra && box == extra->box && points > 0 && extra->points > 0) {
    result.next.bonuses = bonusesRunOut(rules) ? *extra->limit : 1;
  }
  result.gain = (rules.boxes()[box].subtract ? -points : points) + result.upperBonus;
  return result;
}

/// Whether these points in one half of the ordered pair clash with `partner` in the other.
inline bool breaksOrder(const Ruleset& rules, BoxId box, int points, int partner) {
  if (points == 0 || partner == 0 || !rules.derived().pair.has(box)) return false;
  return box == rules.orderedPair()->high ? points <= partner : points >= partner;
}

/// Fills a box with dice that score `points` there.
[[gnu::always_inline]] inline Filling fill(const Ruleset& rules, ColumnState state, BoxId box, int points) {
  return writePoints(rules, state, box, breaksOrder(rules, box, points, state.pair) ? 0 : points);
}

}  // namespace yatz
