// A turn, put together from the things that people note of it: in words, or under headings.
#pragma once

#include "engine/import/attempt.hpp"

namespace yatz::importer {

struct Act {
  /// A `roll` may be only the new dice. After a `gap`, the next dice are `final`. Dice that are `thrown` are
  /// the ones not kept, or else the ones that came.
  enum class Kind : std::uint8_t { roll, gap, final, keep, thrown, announce };

  Kind kind = Kind::roll;
  Dice dice = {};
  /// One die of each face that is kept or thrown whole, as in `keep the 6s`.
  Dice every = {};
  /// The dice are joined by hyphens, so that `1-4` may be two dice or four.
  bool isHyphenated = false;
  Meaning announced = {};
  /// Every die is kept or thrown.
  bool isAll = false;
};

/// A second odd die becomes a plain one, which the turn's check then finds to be wrong.
inline Dice joined(Dice dice, Dice more) { return dice + (dice.odd() ? more.numbers() : more); }

/// All or part of one player's turn, or a sum.
struct Clause {
  std::vector<Act> acts = {};
  /// The box or the sum, as it is named, and the total so far.
  Mark mark = {};
  std::optional<int> points = {}, extra = {}, spare = {};
  /// Numbers with no box.
  std::vector<int> figures = {};
  /// It says `score` or `cross out`; that the hand came on the first roll; or which roll this is.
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
/// Takes one group of dice. Where nothing parts those that are kept from the next roll, the roll is the last.
bool takeDice(const Ruleset& rules, Cursor& cursor, Act& act);
/// How many dice a word or a digit counts, or 0.
int takeCount(Cursor& cursor);
/// Whether a box or a unit follows the number here, so that it is points.
bool leadsBox(const Ruleset& rules, Cursor cursor);

/// A `call` announces a box, a `total` is the total so far, and `extra` is an extra Yahtzee's points.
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
  /// Which roll it is of, from 1; or 0 if it does not say.
  int roll = 0;
  Text text = {};

  bool isDice() const { return purpose >= Purpose::roll && purpose <= Purpose::final; }
};
/// What a heading or a key stands for: `Roll 2`, `held`, `Category`. It is a fault if it just misses one.
Item itemHeaded(Text heading);
bool isMisspelt(Attempt& attempt, int line, Text heading);

class TurnBuilder {
 public:
  explicit TurnBuilder(Attempt& attempt) : attempt_(attempt), rules_(*attempt.rules) {}

  bool isOpen() const { return line_ > 0; }
  bool endsInKeep() const { return !turn_.rolls.empty() && turn_.rolls.back().kept; }
  void add(int line, const Act& act);
  /// Ends the turn. With no box it is unfinished. A box alone is an open one on a list, unless `isTurn`.
  Mark finish(int line, const Clause& end = {}, bool isTurn = false);

  /// Adds to the owner's turn, and deals it if the items have a box or a sum. `close` deals what is left.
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
