// Reads dice as notes give them: `5 5 6`, `three 5s`, `the 6s`, `2 to 5`.
#include "engine/import/turn.hpp"

namespace yatz::importer {
namespace {

/// How firmly a gap parts two dice: `1 2, 3 4` is two groups, and so is `1,2 3,4`.
int firmness(Text gap) {
  const Text marks = trim(gap);
  if (hasAny(marks, "()[]{}") && marks != "][" && marks != "] [") return 5;
  if (marks.empty()) return gap.empty() ? 0 : gap.size() == 1 ? 2 : 3;
  return (marks.size() < gap.size() ? 3 : 0) + (marks == "," || marks == "-" ? 0 : 1);
}

/// How many of the single digits here make one group.
int singlesInGroup(const Ruleset& rules, Cursor at, bool isKept) {
  int run = 1;
  while (run <= 3 * kMaxDice && at[run].isDie() && !at[run].isOddDie &&
         firmness(at[run].gap) <= std::min(firmness(at[1].gap), 4))
    ++run;
  // The last digit may be no die, but the start of `3 of a kind`, or the points.
  const Cursor last = at + (run - 1);
  const bool isApart = run > 2 && last->gap != last[-1].gap && leadsBox(rules, last);
  if (run > 1 && run != rules.dice() && !at[run].isOddDie && (isApart || startsBox(rules, last))) --run;
  int count = 1;
  while (count < run && firmness(at[count].gap) == firmness(at[1].gap)) ++count;
  if (count < run) return 1;
  if (isKept) return (count - 1) % rules.dice() + 1;
  // One die too many stays in the group, to be reported as a slip or to fit a game with more dice.
  return count == rules.dice() + 1 && !at[count].is("link unit") ? count : std::min(count, rules.dice());
}

/// Takes `6s` or `sixes`, or if it `mayBeDigit` just `6`. Returns the face, or 0.
int takeFace(const Ruleset& rules, Cursor& cursor, bool mayBeDigit) {
  Cursor after = cursor;
  const auto box = takeBox(rules, after);
  if (box && faceOf(rules, *box) > 0 && cursor.go(after)) return faceOf(rules, *box);
  return mayBeDigit && cursor->isDie() ? takeCount(cursor) : 0;
}

/// `three 5s`, `3 x 5`, `trois 5`. A digit counts only a face in words, since `3 5` is two dice.
bool takeCountedFace(const Ruleset& rules, Cursor& cursor, Act& act) {
  Cursor at = cursor;
  const int count = takeCount(at);
  const bool mayBeDigit = (at->key == "x" && at.skip()) || at->followsTimes() || cursor->isWord();
  if (at->key == "of") at.skip();
  if (count == 0 || at->follows(",;:.") || (!mayBeDigit && at->gap != " ")) return false;
  const int face = takeFace(rules, at, mayBeDigit);
  if (face > 0) act.dice = act.dice.with(face, count);
  return face > 0 && cursor.go(at);
}

bool takeSomeDice(const Ruleset& rules, Cursor& cursor, Act& act) {
  Cursor at = cursor;
  const auto isApart = [&] { return at - cursor > 0 && at->follows(",;."); };
  bool isPlural = act.every.size() > 0 && at[1].isDie(), isAll = false;
  for (;; at.skip()) {
    if (takeCountedFace(rules, at, act)) return cursor.go(at);
    if (isApart() || !at->is("filler plural all") || (at->key == "as" && isPlural)) break;
    isPlural = isPlural || at->is("plural") || at->key == "des" || at->key == "i" || at->key == "die";
    isAll = isAll || at->is("all");
  }
  // `2 to 5`, `1..4`
  if (const Cursor last = at + (at[1].is("range") ? 2 : 1);
      at->isDie() && last->isDie() && last->value > at->value && (last - at == 2 || last->gap == "..")) {
    for (int face = at->value; face <= last->value; ++face) act.dice = act.dice.with(face);
    return cursor.go(last + 1);
  }
  const bool mayBeDigit =
      !(at[1].isDie() && at[1].gap.size() == 1) && (isPlural || (isAll && at->value != rules.dice()));
  if (const int face = isApart() ? 0 : takeFace(rules, at, mayBeDigit); face > 0) {
    act.every = act.every.with(face, 1 - act.every.count(face));
    return cursor.go(at);
  }
  if (!isAll) return !isApart() && takeDice(rules, at, act) && cursor.go(at);
  // `all five dice`
  act.isAll = true;
  if (!isApart() && !at[1].isDice() && (at->is("five") || at->value == rules.dice())) at.skip();
  return cursor.go(at + (!isApart() && at->is("roll") && !at[1].isNumber()));
}

}  // namespace

bool takeDice(const Ruleset& rules, Cursor& at, Act& act) {
  if (!at->isDice() || at->key.size() > kMaxDice + 1) return false;
  const bool isKept = act.kind == Act::Kind::keep;
  int count = at->isDie() && !at->isOddDie ? singlesInGroup(rules, at, isKept) : 1;
  // `555 12` is one roll.
  const auto both = std::ssize(at->key) + std::ssize(at[1].key);
  const bool isPair =
      count == 1 && at[1].isDice() && at[1].gap == " " && !at[2].isDice() && !at[2].is("link unit");
  if (isPair && (isKept ? both < rules.dice() : both == rules.dice()) && !startsBox(rules, at + 1)) count = 2;
  act.isHyphenated = count > 1 && (at[1].gap == "-" || at[1].gap == "–");
  std::string digits;
  if (!at->isOddDie && at[count].isOddDie && trim(at[count].gap) == "+") ++count;
  for (; count > 0; --count, at.skip()) digits += at->key;
  act.dice = joined(act.dice, diceOf(rules.cup(), digits, at[-1].isOddDie));
  return true;
}

int takeCount(Cursor& at) {
  if (at->isDie() && at->value > 0 && at.skip()) return at[-1].value;
  static constexpr std::array<Terms, 5> kCounts{"one", "two", "three", "four", "five"};
  const Terms* found = firstOf(kCounts, [&](Terms count) { return at.take(count); });
  return !found ? 0 : static_cast<int>(found - kCounts.data()) + 1;
}

bool leadsBox(const Ruleset& rules, Cursor at) {
  for (at.skip(at[1].is("unit") && !at[1].follows(",;") ? 2 : 1); !at->follows(",;"); at.skip()) {
    if (startsBox(rules, at) || (at->is("link") && at[1].isDie() && !at[2].isDice())) return true;
    if (!at->is("link filler plural box") && !startsColumn(rules, at)) break;
  }
  return false;
}

bool takeChosenDice(const Ruleset& rules, Cursor& cursor, Act& act) {
  if (meansNoDice(cursor->key)) return cursor.skip();
  const Text marks = trimMarks(cursor->gap, " :,");
  if (marks.find("[]") < marks.size() || (marks == "-" && !cursor->isNumber())) return true;
  const Token& article = cursor[0];
  if (!takeSomeDice(rules, cursor, act)) return false;
  // `and` may add more dice, but as many as a whole roll are the next roll.
  Act more = act;
  for (Cursor at = cursor;
       (at->is("filler") && (!at->follows(",;.") || at->key == article.key)) || at->follows("+&");
       act = more, cursor = at) {
    if (!takeSomeDice(rules, at, more) || more.dice.size() >= rules.dice()) break;
    if (at->isNumber() && at->gap == " " && !at->isDice()) break;
  }
  return true;
}

}  // namespace yatz::importer
