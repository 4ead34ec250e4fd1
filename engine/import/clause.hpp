// The grammar of notes. A clause is all or part of one player's turn, or a sum.
#pragma once

#include "engine/import/steps.hpp"

namespace yatz::importer {

struct Clause {
  std::vector<Step> steps;
  Score score;
  /// The name of a sum, which may be for the figures of later clauses.
  std::string_view sum;
  /// Numbers with no box.
  std::vector<int> figures;
  /// It says `score` or `cross out`.
  bool hasVerb = false;
  /// It says which roll this is.
  bool numbersRoll = false;
  /// A dash follows the box. It leads to the points, or else stands for 0.
  bool hasDash = false;

  bool hasBox() const { return score.box.isBox(); }
  bool isEmpty() const { return steps.empty() && !hasBox() && sum.empty() && figures.empty() && !numbersRoll; }
};

/// Takes as much as makes one clause, which may be nothing.
Clause takeClause(const Ruleset& rules, Cursor& cursor);

/// Takes the dice that follow a word such as `keep`: `5 5`, `the 6s`, `three 5s and a 2`, `all`, `none`.
bool takeChosenDice(const Ruleset& rules, Cursor& cursor, Step& step);
/// Takes one group of dice. Where nothing parts those that are kept from the next roll, the roll is the last.
bool takeDice(const Ruleset& rules, Cursor& cursor, Step& step);
/// How many dice a word or a digit counts, or 0.
int takeCount(Cursor& cursor);
/// Takes `6s` or `sixes`, and returns the face; or 0.
int takeFace(const Ruleset& rules, Cursor& cursor);

/// Whether a box or a unit follows the number here, so that it is points.
bool leadsBox(const Ruleset& rules, Cursor cursor);

}  // namespace yatz::importer
