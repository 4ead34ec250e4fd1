// A strategy that a person can learn: keep rules in order, and a par for each box.
// docs/maintainers/teaching.md has the words for each part.
#pragma once

#include <optional>
#include <vector>

#include "yatz/ruleset.hpp"

namespace yatz {

/// Cards are only for ordinary dice. These are the most hands and sets of dice that they make.
inline constexpr int kMostCardHands = 462;
inline constexpr int kMostCardSets = 924;

inline bool suitsCards(const Ruleset& rules) {
  return rules.columns().size() == 1 && rules.cup().isOrdinary() && rules.awards().empty();
}

/// The dice that a rule looks for, and keeps.
struct Shape {
  enum class Kind : std::uint8_t {
    /// Of the faces from `low` up that show `count` times or more, the commonest; the higher on a tie.
    alike,
    /// As `alike`, but only among faces whose box is open.
    alikeOpen,
    /// As `alikeOpen` if there is such a face, and otherwise as `alike`.
    openFirst,
    /// As `alike`, but an open box settles a tie before the higher face does.
    openOnTie,
    /// The longest run, if it has `count` dice or more.
    run,
    /// One die of each face from `low` to `high`, if that makes `count` dice or more.
    oneEach,
    /// Every die that has a twin, if `count` faces or more do.
    pairs,
    /// Every die from `low` to `high`, if there are `count` or more.
    between,
    /// The dice that belong to one of the sets that `box` asks for, if at most `count` more are needed.
    towards,
    /// All the dice, if they score in `box`.
    made
  };

  Kind kind = Kind::alike;
  int count = 1;
  int low = 1;
  int high = kFaces;
  BoxId box = 0;

  friend bool operator==(const Shape&, const Shape&) = default;
};

/// Something that a player sees at a glance, apart from the dice.
struct Fact {
  enum class Kind : std::uint8_t {
    boxOpen,
    eitherOpen,
    lastReroll,
    bonusEarned,
    openAtMost,
    upperOpenAtMost
  };

  Kind kind = Kind::boxOpen;
  /// The box, or the count.
  int number = 0;
  /// The second box of `eitherOpen`.
  BoxId other = 0;

  friend bool operator==(const Fact&, const Fact&) = default;
};

struct Condition {
  Fact fact;
  bool holds = true;

  friend bool operator==(const Condition&, const Condition&) = default;
};

struct KeepRule {
  Shape shape;
  std::vector<Condition> conditions = {};

  friend bool operator==(const KeepRule&, const KeepRule&) = default;
};

/// The search tries no rule with more tests than this, counting its conditions and its shape's own tests.
inline constexpr int kMostTests = 3;
inline constexpr int kMostCardRules = 40;

struct Card {
  std::vector<KeepRule> rules = {};
  /// What to keep when no rule applies. If the dice lack this shape too, all are rolled again.
  Shape otherwise = {};
  /// By box. The dice go where they beat the par by most.
  std::vector<int> par = {};
  /// Until the bonus is earned, a face box's points above or below par are multiplied by this.
  int upperWeight = 1;
  /// Taken off the margin of either of the last two face boxes, if its score would put the bonus off course.
  int offCourse = 0;

  friend bool operator==(const Card&, const Card&) = default;
};

struct Guide {
  Card card;
  /// The card's exact average, and that of best play.
  double mean = 0;
  double optimum = 0;
  /// What each rule adds to the card's average.
  std::vector<double> worths = {};
};

/// For a game too large for a card. These are means over trial games, in the order of `Ruleset::cells`.
struct Pars {
  double optimum = 0;
  bool optimumIsExact = false;
  int games = 0;
  /// The points with which a box leaves the expected score as it was.
  std::vector<double> par = {};
  /// What crossing each box out costs; empty for a box that can't be crossed out.
  std::vector<std::optional<double>> sacrifice = {};
};

}  // namespace yatz
