// The grammar of notes. A turn's dice, box and points may come in any order, so long as each is plain from
// its words.
#include "engine/import/turn.hpp"

namespace yatz::importer {
namespace {

using Kind = Act::Kind;

/// The longest run of words here that names a sum.
Text takeSumName(const Ruleset& rules, Cursor& cursor) {
  Cursor end = cursor + (cursor->isWord() && cursor[1].is("bonus") && cursor[1].gap.size() <= 1 &&
                         boxCalled(rules, cursor->key));
  while (end->isWord() && (end - cursor == 0 || fold(end->gap).empty() || end->gap == " + ")) {
    const bool isSumWord = end.take("sum grand upper lower bonus extra running points section including");
    if (!isSumWord && !(summaryCalled(end->key) && end.skip())) break;
  }
  // `Bonus Yahtzee`, and `Total 1 63`
  const bool isNumbered = end->isDie() && end->value < 3 && end[1].isNumber();
  const bool hasBox =
      mentions(cursor.upTo(end), "bonus extra") && end->isWord() && boxCalled(rules, end->key);
  if (end - cursor > 0 && end->gap == " " && (isNumbered || hasBox)) end.skip();
  const Text name = cursor.upTo(end);
  return (senseOf(rules, name).isSum() || mentions(name, "running")) && cursor.go(end) ? name : "";
}

/// Skips `two dice`, or `two` at the end of a phrase. How many dice were thrown does not say which.
bool takeBareCount(Cursor& cursor) {
  Cursor at = cursor;
  return takeCount(at) > 0 &&
         (at.take("roll die") || (cursor->isWord() && (at.done() || at->follows(".,;:")))) && cursor.go(at);
}

class ClauseParser {
 public:
  ClauseParser(const Ruleset& rules, Cursor cursor) : rules_(rules), at_(cursor) {}

  Clause parse(Cursor& cursor) {
    if (takeSum() && cursor.go(at_)) return said_;
    // Filler words after the clause are left for the next one, unless they end the line.
    Cursor end = at_;
    while (!at_.done() && ((takeElement() && end.go(at_)) || takeFiller())) continue;
    if (!at_.done()) at_ = end;
    // `3 sixes` is 18 points. But `4 twos` may be 4 points or 8, so it is not read.
    if (isCount_ && !said_.acts.empty()) said_.points.reset();
    if (isCount_ && said_.points && canHold(rules_, box().box, *said_.points)) return {};
    if (isCount_ && said_.points) *said_.points *= faceOf(rules_, box().box);
    if (isCrossed_ && !said_.points && hasBox()) said_.points = 0;
    if (said_.points && !hasBox()) {
      said_.figures.push_back(*std::exchange(said_.points, std::nullopt));
      if (said_.acts.empty()) said_.mark.label = takeSumName(rules_, at_);
    }
    if (!said_.isEmpty()) cursor = at_;
    return said_;
  }

 private:
  bool hasBox() const { return said_.hasBox(); }
  Sense& box() { return said_.mark.sense; }
  bool takeVerb(Move::Kind kind) {
    return at_.takePhrase([&](auto& key) { return verbCalled(key) == kind; });
  }
  bool add(const Act& act, Cursor after, bool expectsDice = false) {
    said_.acts.push_back(act);
    expectsDice_ = expectsDice;
    return at_.go(after);
  }

  /// `Total: 236`, `Bonus (63+) 35`, or `Final scores:` before the players' names.
  bool takeSum() {
    Cursor at = at_;
    const Text name = takeSumName(rules_, at);
    if (name.empty()) return false;
    if (at->follows("(") && !(at->isNumber() && at[1].isEnd())) {
      while (at.skip() && !at.done() && !at->follows(")")) continue;
    }
    while (at->is("link filler") && !at->isCapitalised()) at.skip();
    // `score` and `final` name a sum, but may also start a turn.
    const bool isFigure =
        at->isNumber() && at->value < limits::kPoints && !(at[1].isNumber() && at->value <= kFaces);
    const bool leadsTurn =
        (verbCalled(name) || is(name, "final points")) && (leadsBox(rules_, at) || startsBox(rules_, at));
    if (isFigure ? leadsTurn : at->isNumber() || ClauseParser(rules_, at).startsTurn()) return false;
    if (isFigure) said_.figures.push_back(at->value), at.skip(), at.take("unit");
    if (!isFigure && at[1].isEnd()) at.take("tick denial");
    said_.mark.label = name;
    return at_.go(at);
  }
  bool startsTurn() {
    while (!at_.done() && !takeElement()) {
      if (at_->isCapitalised() || !takeFiller()) return false;
    }
    return !said_.isEmpty() || box().column;
  }

  bool takeFiller() {
    // After the box, a capital starts the next player's name: `Per` is then no preposition.
    if (hasBox() && (at_->isCapitalised() || at_->gap.empty())) return false;
    // `no` is filler only after the points, as in the Portuguese `15 no full`. Elsewhere it denies.
    if (at_->isWhen() || at_->is("denial")) return said_.points && (at_->isWhen() || !hasBox()) && at_.skip();
    isLinked_ = at_->is("link plural box") || (isLinked_ && at_->is("filler"));
    return at_.take("filler link plural box stand column");
  }

  bool takeElement() {
    // Dice come before the box, or all after it.
    const bool takesDice = !hasBox() || (isBoxFirst_ && !(said_.points && at_->follows(",;")));
    if (takesDice && (takeRollHeading() || takeKeep() || takeAnnouncement() || takeRoll())) return true;
    // In `c.choice`, the letter is a column, though alone it may stand for a box.
    const bool leadsWithColumn = at_[1].gap == "." && startsColumn(rules_, at_) && startsBox(rules_, at_ + 1);
    if (((!leadsWithColumn || box().column) && takeBoxName()) ||
        (!box().column && (box().column = takeColumn(rules_, at_))))
      return true;
    if (at_->isNumber()) return takeNumber();
    const bool isScored = said_.points && hasBox();
    if (!isScored && at_.take("cross")) return said_.hasVerb |= !hasBox(), isCrossed_ = true;
    const bool startsNext = isScored || (hasBox() && at_->follows(",;") && !at_[1].isNumber());
    if (!startsNext && takeVerb(Move::Kind::score)) return said_.hasVerb = isLinked_ = true;
    if (at_.take("served")) return said_.isServed = true;
    if (said_.points ? at_.take("unit") : said_.hasTurn() && at_.take("points")) return true;
    return takeSpare();
  }

  /// After the box, `spare 2` or `chips 2` is the stock that is left. Among the rolls, `chip` only says that
  /// a spare roll was used, which their number shows anyway.
  bool takeSpare() {
    // After a whole turn, Chip is the next player.
    if (hasBox() && at_->isCapitalised() && mayBeName(at_->text)) return false;
    Cursor at = at_;
    if (!at.take("spare") && !at.takePhrase([&](auto& key) { return isSpareRolls(rules_, key); }))
      return false;
    if (!hasBox()) return rules_.spareRolls() && !said_.acts.empty() && (isLinked_ = false, at_.go(at));
    return at->isNumber() && (said_.spare = at->value) && at_.go(at + 1);
  }

  /// `First roll:`, `2. Wurf`, `Roll 2 of 3`, `rolls the dice`, `and roll two`.
  bool takeRollHeading() {
    Cursor at = at_;
    const bool isCounted =
        at->isDie() && (at[1].is("roll") ? at[1].follows(".") : at[1].gap.empty() && at[1].is("ordinal"));
    bool isNumbered = isCounted ? at.skip(at[1].is("roll") ? 1 : 2)
                                : at->key.size() > 2 && at->key != "last" && at.take("ordinal");
    const bool isShort = at->key == "r";
    const bool isFinal = at.take("final");
    if (!isFinal && !at.take("roll") && !(isNumbered && at->follows(":"))) return false;
    if (Act all{Kind::thrown}; at->is("all") && takeChosenDice(rules_, at, all)) return add(all, at);
    if (at->is("filler plural") && at[1].is("roll") && at->gap == " ") at.skip(2);
    if (at->gap == " ") takeBareCount(at);
    if (at->isNumber() && at->key.size() <= 2 && !at->follows(":[(") && isRollNumber(at))
      isNumbered = at.skip(at[1].is("of") && at[2].isNumber() ? 3 : at[1].gap == "/" ? 2 : 1);
    said_.numbersRoll |= isNumbered && !isShort;
    rollKind_ = isFinal ? Kind::final : Kind::roll;
    return expectsDice_ = at_.go(at);
  }
  bool isRollNumber(Cursor at) const {
    if (at[1].follows(":)=[(") || at[1].is("of") || (at[1].gap == "/" && at[2].gap != "/")) return true;
    if (std::ssize(at[1].key) >= rules_.dice()) return at[1].isDice();
    int run = 1;
    while (run < 2 * kMaxDice && at[run].isDie()) ++run;
    return run > 2 && (run == rules_.dice() + 1 || at[1].gap.size() > at[2].gap.size());
  }

  bool takeKeep() {
    const Cursor start = at_;
    if (at_->is("all") && at_[1].is("reroll")) return add({.kind = Kind::thrown, .isAll = true}, at_ + 2);
    const bool isK = at_->key == "k" && at_[1].isDice() && !said_.acts.empty() && !boxCalled(rules_, "k");
    Act act{at_.take("reroll") ? Kind::thrown : Kind::keep};
    if (act.kind == Kind::keep && !(isK ? at_.skip() : takeVerb(Move::Kind::keep))) return false;
    if (act.kind == Kind::thrown && takeBareCount(at_)) return expectsDice_ = true;
    if (at_->is("roll") && at_->key.size() > 2 && at_->gap == " ") at_.skip();
    if (takeChosenDice(rules_, at_, act)) return add(act, at_, true);
    return act.kind == Kind::thrown || !at_.go(start);
  }

  bool takeAnnouncement() {
    const Cursor start = at_;
    const bool isEarly = said_.acts.size() < 2 && (said_.acts.empty() || said_.acts[0].kind == Kind::roll);
    if (!isEarly || said_.hasVerb || hasBox() || !takeVerb(Move::Kind::announce)) return false;
    while (at_->is("filler plural") && at_[1].isWord()) at_.skip();
    std::optional<ColumnId> column = takeColumn(rules_, at_);
    const auto box = takeBox(rules_, at_);
    if (!column) column = takeColumn(rules_, at_);
    // The verb may instead be a column's name, as `annonce` is.
    const bool isColumn =
        at_.done() ? columnCalled(rules_, start->key) && start->key != "announce"
                   : at_->isNumber() && !at_->follows(",;") && at_->key.size() < 4 && !at_[1].isDice();
    return box && !isColumn ? add({Kind::announce, {}, {}, false, Sense::ofBox(*box, column)}, at_)
                            : !at_.go(start);
  }

  bool takeRoll() {
    Cursor after = at_;
    Act act{std::exchange(rollKind_, Kind::roll)};
    if (!takeDice(rules_, after, act)) return false;
    if (act.dice.size() != rules_.dice() && !arePartOfRoll(after, act.dice.size())) return false;
    return (!at_->followsDots() || add({Kind::gap}, at_)) && add(act, after);
  }
  /// Whether fewer digits than a whole roll are dice. They look like points, so they are dice only where
  /// points can't stand.
  bool arePartOfRoll(Cursor after, int count) const {
    const bool hasActs = !said_.acts.empty();
    // Four digits alone may be a total, as in Yamb.
    const bool goesOn = hasActs || after->isDice() || verbCalled(after->key) || startsBox(rules_, after);
    if (after - at_ > 2 || count > 4 || (count == 4 && !hasBox() && goesOn)) return true;
    if (hasBox() || said_.hasVerb || isLinked_ || after->is("link unit") || startsBox(rules_, at_))
      return false;
    if (after - at_ > 1) return at_[1].gap.size() < 3 && (expectsDice_ || hasActs || !after->isNumber());
    Act next;
    return expectsDice_ || (hasActs && takeDice(rules_, after, next) && next.dice.size() == rules_.dice());
  }

  bool takeBoxName() {
    Cursor after = at_;
    const auto box = takeBox(rules_, after);
    if (!box || hasBox() || (at_[1].key == "x" && at_[2].gap.empty() && at_[2].isDice())) return false;
    // `as` and `un` are French for ones, unless a box follows them. `Max 250` is a player's total.
    const bool isFiller = at_->is("filler link") && after->isWord() && leadsBox(rules_, at_);
    const bool isName = at_->isCapitalised() && mayBeName(at_->text) && said_.acts.empty() &&
                        !said_.hasVerb && after->value > std::max(mostIn(rules_, *box), 50);
    return (after - at_ > 1 || !(isFiller || isName)) && setBox(*box, after);
  }
  bool setBox(BoxId id, Cursor after) {
    said_.mark = {0, at_.upTo(after), Sense::ofBox(id, box().column)};
    isBoxFirst_ = said_.acts.empty();
    isCount_ = said_.points && *said_.points <= rules_.dice() && at_[-1].isNumber() && at_->gap == " " &&
               faceOf(rules_, id) > 1;
    const Text marks = trimMarks(after->gap.substr(0, after->gap.find_first_of(",;(")), " :=\t|");
    said_.hasDash = (!marks.empty() && parsePoints(marks) == 0) || is(marks, "cross");
    return at_.go(after);
  }

  bool takeNumber() {
    const int number = at_->value;
    const Cursor after = at_ + 1;
    if (number >= (hasBox() ? 1000 : limits::kPoints) && !(said_.points && hasColumns(rules_))) return false;
    // A face alone names its box after `in`, beside a column, or before a colon and its points.
    const bool isFace = !hasBox() && at_->isDie() && boxCalled(rules_, at_->key) && !leadsBox(rules_, at_) &&
                        ((isLinked_ && at_[-1].isWord()) || box().column || startsColumn(rules_, after) ||
                         (after->isNumber() && !said_.acts.empty() && after->value % number == 0));
    if (isFace) return setBox(*boxCalled(rules_, at_->key), after);
    if (const Cursor face = after + (after->key == "x");
        number <= kMaxDice && face->isDie() && (after->key == "x" || face->followsTimes())) {
      if (const auto named = boxCalled(rules_, face->key); named && !hasBox()) setBox(*named, face + 1);
      if (!said_.points && !face[1].isNumber()) said_.points = number * face->value;
      return at_.go(face + 1);
    }
    const bool isMore = hasBox() && (said_.points || (!isBoxFirst_ && !canHold(rules_, box().box, number)));
    if (isMore && at_->follows("+") && !said_.extra) return (said_.extra = number) && at_.skip();
    if (!said_.points || (isCount_ && !at_->follows("(,")))
      return isCount_ = false, (said_.points = number) && at_.skip();
    if (!said_.hasTurn()) return said_.figures.push_back(std::exchange(*said_.points, number)), at_.skip();
    // What is left may be the total so far.
    const bool goesOn = after->isWord() && after->gap.size() <= 1 && !after->is("sum unit");
    if (!hasBox() || said_.mark.entry.total || leadsBox(rules_, at_) || after->isDice() || goesOn)
      return false;
    said_.mark.entry = {Entry::Kind::blank, 0, std::nullopt, number, !at_->follows("([")};
    return at_.skip(after->is("sum") ? 2 : 1);
  }

  const Ruleset& rules_;
  Cursor at_;
  Clause said_;
  Kind rollKind_ = Kind::roll;
  bool expectsDice_ = false, isBoxFirst_ = false, isCrossed_ = false;
  /// The last word was a verb or a preposition, so a box or its points should follow.
  bool isLinked_ = false;
  /// The number before the box may count dice, as in `3 sixes`.
  bool isCount_ = false;
};

}  // namespace

Clause takeClause(const Ruleset& rules, Cursor& cursor) { return ClauseParser(rules, cursor).parse(cursor); }

std::optional<Clause> wholeClause(const Ruleset& rules, Text text) {
  const auto tokens = tokensOf(firstBytes(text, limits::kDescriptionBytes), rules.cup());
  Cursor at(tokens);
  const Clause clause = takeClause(rules, at);
  return at.done() && clause.hasBox() ? std::optional(clause) : std::nullopt;
}

}  // namespace yatz::importer
