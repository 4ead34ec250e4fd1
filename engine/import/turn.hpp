// Puts a turn together from what people note of it, in words or under headings.
#pragma once

#include "engine/import/attempt.hpp"

namespace yatz::importer {

/// One thing that was done with the dice.
struct Act {
  /// A `roll` may list only the new dice. A `gap` is `...`, for rolls that were not noted, and the dice after
  /// it are `final`. `thrown` dice are those that were picked up, or else those that came of it.
  enum class Kind : std::uint8_t { roll, gap, final, keep, thrown, announce };

  Kind kind = Kind::roll;
  Dice dice = {};
  /// One die of each face that is kept or thrown whole, as in `keep the 6s`.
  Dice every = {};
  /// The dice are joined by hyphens, so that `1-4` may be two dice or four.
  bool isHyphenated = false;
  Sense announced = {};
  /// Every die is kept or thrown.
  bool isAll = false;
};

/// Both sets of dice. A second odd die becomes a plain one, which `checkTurnDice` later refuses.
inline Dice joined(Dice dice, Dice more) { return dice + (dice.odd() ? more.numbers() : more); }

/// A phrase of notes: all or some of one player's turn, or a sum.
struct Clause {
  std::vector<Act> acts = {};
  /// The box or the sum that is named. Its entry holds the total so far, if one follows.
  Mark mark = {};
  std::optional<int> points = {}, extra = {}, spare = {};
  /// Numbers with no box.
  std::vector<int> figures = {};
  /// `hasVerb`: the clause says `score` or `cross out`. `isServed`: it says that the hand came on the first
  /// roll. `numbersRoll`: it says which roll this is.
  bool hasVerb = false, isServed = false, numbersRoll = false;
  /// A dash follows the box. It leads to the points, or else stands for 0.
  bool hasDash = false;

  bool hasBox() const { return mark.isBox(); }
  Text sum() const { return hasBox() ? "" : mark.label; }
  bool hasTurn() const { return hasBox() || !acts.empty(); }
  bool hasFigures() const { return !acts.empty() || points || !figures.empty(); }
  bool isEmpty() const { return !hasBox() && !hasFigures() && sum().empty() && !numbersRoll; }
};

/// Takes as much as makes one clause, which may be nothing.
Clause takeClause(const Ruleset& rules, Cursor& cursor);
/// Nothing unless the whole text is one clause with a box.
std::optional<Clause> wholeClause(const Ruleset& rules, Text text);
/// Takes the dice that follow a word such as `keep`: `5 5`, `the 6s`, `three 5s and a 2`, `all`, `none`.
bool takeChosenDice(const Ruleset& rules, Cursor& cursor, Act& act);
/// Takes one group of dice. If a keep runs straight into the next roll, it leaves the last whole roll's worth
/// of digits.
bool takeDice(const Ruleset& rules, Cursor& cursor, Act& act);
/// Takes a count of dice, as a word or a digit. Returns 0 if there is none.
int takeCount(Cursor& cursor);
/// Whether a box follows the number at the cursor, as in `15 points in fives`, so that the number is points.
bool leadsBox(const Ruleset& rules, Cursor cursor);

/// What a heading or a JSON key gives of a turn. An `owner` is the player or the game, a `call` announces a
/// box, a `total` is the total so far, and `extra` is an extra Yahtzee's points.
enum class Purpose {
  none,
  owner,
  turn,
  call,
  die,
  roll,
  keep,
  final,
  box,
  column,
  points,
  extra,
  total,
  spare
};

/// What a table or JSON holds under one heading.
struct Item {
  Purpose purpose = Purpose::none;
  /// The roll that the item belongs to, from 1; or 0 if its heading does not say.
  int roll = 0;
  Text text = {};

  bool isDice() const { return purpose >= Purpose::roll && purpose <= Purpose::final; }
};
/// What a heading or a key stands for: `Roll 2`, `held`, `Category`.
Item itemHeaded(Text heading);
/// Whether the heading is one letter off a known one. If so, it reports a fault.
bool isMisspelt(Attempt& attempt, int line, Text heading);

class TurnBuilder {
 public:
  explicit TurnBuilder(Attempt& attempt) : attempt_(attempt), rules_(*attempt.rules) {}

  bool isOpen() const { return line_ > 0; }
  bool endsInKeep() const { return !turn_.rolls.empty() && turn_.rolls.back().kept; }
  void add(int line, const Act& act);
  /// Ends the turn, which is unfinished if `end` has no box. A box with no dice or points is only a blank on
  /// a list of boxes, unless `isTurn`.
  Mark finish(int line, const Clause& end = {}, bool isTurn = false);

  /// Adds the items to the owner's turn, and hands it to `Attempt::deal` once they give a box or a sum.
  /// `close` hands over an unfinished turn.
  void deal(const Owner& owner, std::vector<Item> items, int line);
  void close();

 private:
  void addRoll(const Act& act);
  void addKeep(Dice kept);
  void addItem(const Item& item, int line, Clause& end);

  Attempt& attempt_;
  const Ruleset& rules_;
  Owner owner_;
  RecordedTurn turn_;
  int line_ = 0;
  bool hasGap_ = false;
  /// The last roll as it was written, in its own order.
  std::string lastRoll_;
  bool isHyphenated_ = false;
};

}  // namespace yatz::importer
