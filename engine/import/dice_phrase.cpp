// Dice in notes.
#include <algorithm>

#include "engine/import/clause.hpp"
#include "engine/text/text.hpp"

namespace yatz::importer {
namespace {

/// How firmly a gap parts two dice: `1 2, 3 4` is two groups, and so is `1,2 3,4`.
int firmness(std::string_view gap) {
  const std::string_view marks = trim(gap);
  if (marks.find_first_of("()[]{}") != std::string_view::npos && marks != "][" && marks != "] [") return 5;
  if (marks.empty()) return gap.empty() ? 0 : gap.size() == 1 ? 2 : 3;
  return (marks.size() < gap.size() ? 3 : 0) + (marks == "," || marks == "-" ? 0 : 1);
}

bool startsBox(const Ruleset& rules, Cursor cursor) { return takeBox(rules, cursor).has_value(); }

/// How many of the single digits here make one group.
int singlesInGroup(const Ruleset& rules, Cursor cursor, bool isKept) {
  int run = 0;
  while (run <= 3 * kMaxDice && cursor[run].isDice() && cursor[run].key.size() == 1 && (run < 1 || firmness(cursor[run].gap) <= std::min(firmness(cursor[1].gap), 4))) ++run;
  // The last may start `3 of a kind`, or be the points.
  Cursor last = cursor;
  last.skip(run - 1);
  if (run > 1 && run != rules.dice() && (startsBox(rules, last) || (run > 2 && last->gap != cursor[run - 2].gap && leadsBox(rules, last)))) --run;
  int weakest = 4;
  for (int i = 1; i < run; ++i) weakest = std::min(weakest, firmness(cursor[i].gap));
  int count = 1;
  while (count < run && firmness(cursor[count].gap) <= weakest) ++count;
  if (isKept) return count > rules.dice() ? (count - 1) % rules.dice() + 1 : count;
  // One die too many is a slip, or another game's roll.
  last = cursor;
  last.skip(rules.dice());
  return count == rules.dice() + 1 && !last[1].terms.has(Term::link, Term::unit) ? count : std::min(count, rules.dice());
}

}  // namespace

bool takeDice(const Ruleset& rules, Cursor& cursor, Step& step) {
  if (!cursor->isDice() || cursor->key.size() > kMaxDice + 1) return false;
  const bool isKept = step.kind == Step::Kind::keep;
  int count = cursor->key.size() == 1 ? singlesInGroup(rules, cursor, isKept) : 1;
  if (const auto both = std::ssize(cursor->key) + std::ssize(cursor[1].key); count == 1 && cursor[1].isDice() && cursor[1].gap == " ") {
    Cursor second = cursor;
    second.skip();
    if ((isKept ? both < rules.dice() : both == rules.dice()) && !startsBox(rules, second) && !second[1].terms.has(Term::link, Term::unit) && !second[1].isDice()) count = 2;
  }
  step.isHyphenated = count > 1 && (cursor[1].gap == "-" || cursor[1].gap == "–");
  for (; count > 0; --count, cursor.skip()) {
    for (const char digit : cursor->key) step.dice = step.dice.with(digit - '0');
  }
  return true;
}

int takeCount(Cursor& cursor) {
  if (cursor->isDice() && cursor->key.size() == 1) return cursor.skip(), cursor[-1].value;
  int count = 1;
  for (const Term term : {Term::one, Term::two, Term::three, Term::four, Term::five}) {
    if (cursor.takeTerm(term)) return count;
    ++count;
  }
  return 0;
}

int takeFace(const Ruleset& rules, Cursor& cursor) {
  Cursor after = cursor;
  const std::optional<BoxId> box = takeBox(rules, after);
  if (!box || faceOf(rules, *box) == 0) return 0;
  cursor = after;
  return faceOf(rules, *box);
}

bool leadsBox(const Ruleset& rules, Cursor cursor) {
  cursor.skip();
  if (cursor->terms.has(Term::unit) && !cursor->follows(",;")) cursor.skip();
  for (; !cursor->follows(",;") && !startsBox(rules, cursor); cursor.skip()) {
    if (cursor->terms.has(Term::link) && cursor[1].isDice() && cursor[1].key.size() == 1 && !cursor[2].isDice()) return true;
    if (!cursor->terms.has(Term::link, Term::filler, Term::plural, Term::box) && !Cursor(cursor).take([&](const std::string& key) { return columnCalled(rules, key); })) return false;
  }
  return !cursor->follows(",;");
}

namespace {

/// `three 5s`, `3 x 5`, `trois 5`. A digit counts only a face in words, since `3 5` is two dice.
bool takeCountedFace(const Ruleset& rules, Cursor& cursor, Step& step) {
  Cursor at = cursor;
  const bool isDigit = at->isNumber();
  const int count = takeCount(at);
  const bool hasTimes = (at->key == "x" && at.skip()) || at->follows("*") || at->gap.find("×") != std::string_view::npos;
  if (at->key == "of") at.skip();
  if (count == 0 || at->follows(",;:.") || (isDigit && !hasTimes && at->gap != " ")) return false;
  int face = takeFace(rules, at);
  if (face == 0 && (hasTimes || !isDigit) && at->isDice() && at->key.size() == 1) face = takeCount(at);
  if (face == 0) return false;
  step.dice = step.dice.with(face, count);
  return cursor = at, true;
}

bool takeSomeDice(const Ruleset& rules, Cursor& cursor, Step& step) {
  Cursor at = cursor;
  bool isPlural = false;
  bool isAll = false;
  for (; !takeCountedFace(rules, at, step); at.skip()) {
    const bool isApart = at - cursor > 0 && at->follows(",;.");
    if (!isApart && at->terms.has(Term::filler, Term::plural, Term::all) && !(at->key == "as" && isPlural)) {
      isPlural = isPlural || at->terms.has(Term::plural) || at->key == "des";
      isAll = isAll || at->terms.has(Term::all);
      continue;
    }
    const bool isDigit = at->isDice() && at->key.size() == 1 && !(at[1].isDice() && at[1].key.size() == 1 && at[1].gap.size() == 1);
    int face = isApart ? 0 : takeFace(rules, at);
    if (face == 0 && !isApart && isDigit && (isPlural || (isAll && at->value != rules.dice()))) face = takeCount(at);
    if (face > 0) {
      step.every = step.every.with(face, 1 - step.every.count(face));
    } else if (isAll) {
      step.every = Dice::parse("123456");
      if (!isApart && !at[1].isDice() && (at->terms.has(Term::five) || at->value == rules.dice())) at.skip();
      if (!at->follows(",;.") && at->terms.has(Term::roll) && !at[1].isNumber()) at.skip();
    } else if (isApart || !takeDice(rules, at, step)) {
      return false;
    }
    break;
  }
  return cursor = at, true;
}

}  // namespace

bool takeChosenDice(const Ruleset& rules, Cursor& cursor, Step& step) {
  if (meansNoDice(cursor->key)) return cursor.skip();
  if (cursor->gap.find("[]") != std::string_view::npos || (trimMarks(cursor->gap, " :,") == "-" && !cursor->isNumber())) return true;
  if (!takeSomeDice(rules, cursor, step)) return false;
  // `and` may join more of them, but not a whole roll.
  for (Cursor at = cursor; (at->terms.has(Term::filler) && !at->follows(",;.")) || at->follows("+&");) {
    Step more = step;
    if (!takeSomeDice(rules, at, more) || more.dice.size() >= rules.dice() || (at->isNumber() && at->gap == " " && !at->isDice())) break;
    step = more;
    cursor = at;
  }
  return true;
}

}  // namespace yatz::importer
