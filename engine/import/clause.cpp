#include "engine/import/clause.hpp"

#include <algorithm>

#include "engine/rules/scoring.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"

namespace yatz::importer {
namespace {

bool hasDash(std::string_view gap) {
  const std::string_view marks = trimMarks(gap.substr(0, gap.find_first_of(",;(")), " :=\t|");
  return (!marks.empty() && parsePoints(marks) == 0) || termsOf(marks).has(Term::cross);
}

/// The parts of a turn may come in any order, so long as each is plain from its own words.
class ClauseParser {
 public:
  ClauseParser(const Ruleset& rules, Cursor cursor) : rules_(rules), at_(cursor), solid_(cursor) {}

  Clause parse(Cursor& cursor) {
    if (!takeSum()) {
      while (!at_.done()) {
        if (takeDicePart() || takeScorePart()) {
          solid_ = at_;
        } else if (!takeFiller()) {
          break;
        }
      }
      if (!at_.done() || !clause_.hasBox()) at_ = at_.done() && !clause_.isEmpty() ? at_ : solid_;
      settle();
    }
    if (!clause_.isEmpty()) cursor = at_;
    return clause_;
  }

 private:
  Score& score() { return clause_.score; }
  bool takeVerb(Move::Kind kind) {
    return at_.take([&](const std::string& key) { return verbCalled(key) == kind; });
  }

  /// The longest run of words here that names a sum.
  std::string_view takeSumName(Cursor& cursor) const {
    const auto isInName = [&](const Token& word) {
      return word.isWord() && (word.terms.has(Term::sum, Term::grand, Term::upper, Term::lower, Term::bonus, Term::extra, Term::running, Term::points, Term::section, Term::including) ||
                               summaryCalled(word.key) || word.key == "far" || word.key == "so");
    };
    const Cursor first = cursor;
    Cursor end = cursor;
    if (end->isWord() && end[1].terms.has(Term::bonus) && end[1].gap.size() <= 1 && boxCalled(rules_, end->key)) end.skip();
    while (isInName(*end) && (end - first == 0 || fold(end->gap).empty() || end->gap == " + ")) end.skip();
    if (end - first > 0 && end[-1].terms.has(Term::bonus, Term::extra) && end->gap == " " && end->isWord() && boxCalled(rules_, end->key)) end.skip();
    if (end - first > 0 && end->isNumber() && end->value <= 2 && end->gap == " " && end[1].isNumber()) end.skip();
    const std::string_view name = first.textUpTo(end);
    if (name.empty() || !(meaningOf(rules_, name).isSum() || termsAmong(name).has(Term::running))) return {};
    return cursor = end, name;
  }

  /// `Total: 236`, `Bonus (63+) 35`, or `Final scores:` before the players' names.
  bool takeSum() {
    Cursor at = at_;
    const std::string_view name = takeSumName(at);
    if (name.empty()) return false;
    if (at->follows("(") && !(at->isNumber() && at[1].kind == Token::Kind::end)) {
      do at.skip();
      while (!at.done() && !at->follows(")"));
    }
    while (at->terms.has(Term::link, Term::filler) && !at->isCapitalised()) at.skip();
    // `score` and `final` may also lead a turn.
    Cursor rest = at;
    const bool isFigure = at->isNumber() && at->value < limits::kPoints && !(at[1].isNumber() && at->value <= kFaces);
    const bool mayLeadTurn = verbCalled(name) || termsOf(name).has(Term::final, Term::points);
    if (isFigure ? mayLeadTurn && (leadsBox(rules_, at) || takeBox(rules_, rest)) : at->isNumber() || ClauseParser(rules_, at).startsTurn()) return false;
    if (isFigure) clause_.figures.push_back(at->value), at.skip(), at.takeTerm(Term::unit);
    if (!isFigure && at[1].kind == Token::Kind::end) at.takeTerm(Term::tick, Term::denial);
    clause_.sum = name;
    return at_ = at, true;
  }
  bool startsTurn() {
    while (!at_.done() && !takeDicePart() && !takeScorePart()) {
      if (at_->isCapitalised() || !takeFiller()) return false;
    }
    return !clause_.isEmpty() || clause_.score.box.column;
  }

  bool takeFiller() {
    // A capital in the middle of a line starts a name: Per is no link.
    if (clause_.hasBox() && (at_->isCapitalised() || at_->gap.empty())) return false;
    if (at_->kind == Token::Kind::date) return score().points && at_.skip();
    isLinked_ = at_->terms.has(Term::link, Term::plural, Term::box) || (isLinked_ && at_->terms.has(Term::filler));
    return at_.takeTerm(Term::filler, Term::link, Term::plural, Term::box, Term::stand, Term::column);
  }

  /// Dice come before the box, or all after it.
  bool takeDicePart() {
    if (clause_.hasBox() && (!isBoxFirst_ || (score().points && at_->follows(",;")))) return false;
    return takeRollHeading() || takeKeep() || takeAnnouncement() || takeRoll();
  }

  /// `First roll:`, `2. Wurf`, `Roll 2 of 3`, `rolls the dice`, `and roll two`.
  bool takeRollHeading() {
    Cursor at = at_;
    const bool isCounted = at->isNumber() && at->value < 10 && (at[1].terms.has(Term::roll) ? at[1].follows(".") : at[1].gap.empty() && at[1].terms.has(Term::ordinal));
    bool isNumbered = isCounted ? at.skip(at[1].terms.has(Term::roll) ? 1 : 2) : at->key.size() > 2 && at->key != "last" && at.takeTerm(Term::ordinal);
    const bool isShort = at->key == "r";
    const bool isFinal = at.takeTerm(Term::final);
    if (!isFinal && !at.takeTerm(Term::roll) && !(isNumbered && at->follows(":"))) return false;
    Cursor all = at;
    if (Step step{Step::Kind::thrown}; at->terms.has(Term::all) && takeChosenDice(rules_, all, step)) return add(step), at_ = all, true;
    if (at->terms.has(Term::filler, Term::plural) && at[1].terms.has(Term::roll) && at->gap == " ") at.skip(2);
    if (Cursor count = at; at->gap == " " && takeCount(count) > 0 && (count.takeTerm(Term::roll, Term::die) || (at->isWord() && (count.done() || count->follows(".,;"))))) at = count;
    if (at->isNumber() && at->key.size() <= 2 && !at->follows(":[(") && isRollNumber(at)) {
      isNumbered = at.skip();
      if ((at->key == "of" || at->key == "sur" || at->key == "von") && at[1].isNumber()) at.skip();
      if (at[-1].isWord() || at->gap == "/") at.skip();
    }
    clause_.numbersRoll = clause_.numbersRoll || (isNumbered && !isShort);
    rollKind_ = isFinal ? Step::Kind::final : Step::Kind::roll;
    expectsDice_ = true;
    return at_ = at, true;
  }
  bool isRollNumber(Cursor at) const {
    if (at[1].follows(":)=[(") || at[1].key == "of" || at[1].key == "sur" || at[1].key == "von" || (at[1].gap == "/" && at[2].gap != "/")) return true;
    int run = 1;
    while (run < 2 * kMaxDice && at[run].isDice() && at[run].key.size() == 1) ++run;
    return std::ssize(at[1].key) >= rules_.dice() ? at[1].isDice() : run > 2 && (run == rules_.dice() + 1 || at[1].gap.size() > at[2].gap.size());
  }

  bool takeKeep() {
    const Cursor start = at_;
    if (at_->terms.has(Term::all) && at_[1].terms.has(Term::reroll)) return add({Step::Kind::thrown, {}, Dice::parse("123456")}), at_.skip(2);
    Step step{at_.takeTerm(Term::reroll) ? Step::Kind::thrown : Step::Kind::keep};
    if (step.kind == Step::Kind::keep && !takeVerb(Move::Kind::keep) && !(at_->key == "k" && at_[1].isDice() && !clause_.steps.empty() && !boxCalled(rules_, "k") && at_.skip())) return false;
    // `reroll two` and `reroll 2 dice` say only how many.
    Cursor count = at_;
    if (step.kind == Step::Kind::thrown && takeCount(count) > 0 && (count.takeTerm(Term::roll, Term::die) || (at_->isWord() && (count.done() || count->follows(".,;:"))))) return at_ = count, expectsDice_ = true;
    if (at_->terms.has(Term::roll) && at_->key.size() > 2 && at_->gap == " ") at_.skip();
    if (takeChosenDice(rules_, at_, step)) return add(step), expectsDice_ = true;
    return step.kind == Step::Kind::thrown || (at_ = start, false);
  }

  bool takeAnnouncement() {
    const Cursor start = at_;
    // A column may be called as the verb is.
    const bool isAnnounced = std::any_of(clause_.steps.begin(), clause_.steps.end(), [](const Step& one) { return one.kind != Step::Kind::roll; });
    if (isAnnounced || clause_.steps.size() > 1 || clause_.hasVerb || clause_.hasBox() || !takeVerb(Move::Kind::announce)) return false;
    while (at_->terms.has(Term::filler, Term::plural) && at_[1].isWord()) at_.skip();
    Step step{Step::Kind::announce};
    const std::optional<ColumnId> column = takeColumn(rules_, at_);
    const std::optional<BoxId> box = takeBox(rules_, at_);
    if (box) step.box = Meaning::ofBox(*box, column ? column : takeColumn(rules_, at_));
    const bool isScored = at_->isNumber() && !at_->follows(",;") && at_->key.size() < 4 && !at_[1].isDice();
    if (!box || isScored || (at_.done() && columnCalled(rules_, start->key) && fold(start->text) != "announce")) return at_ = start, false;
    return add(step), true;
  }

  bool takeRoll() {
    Cursor after = at_;
    Step step{std::exchange(rollKind_, Step::Kind::roll)};
    if (!takeDice(rules_, after, step)) return false;
    if (step.dice.size() != rules_.dice() && !arePartOfRoll(after, step.dice)) return false;
    if (at_->gap.find("..") != std::string_view::npos || at_->gap.find("…") != std::string_view::npos) add({Step::Kind::gap});
    return add(step), at_ = after, true;
  }
  /// Fewer dice than a roll look like points. They are dice where points can't stand.
  bool arePartOfRoll(Cursor after, Dice dice) const {
    Cursor last = after;
    last.skip(-1);
    // Four digits alone may be a total, as in Yamb.
    if (after - at_ > 2 || dice.size() > 4 || (dice.size() == 4 && !clause_.hasBox() && (!clause_.steps.empty() || after->isDice() || Cursor(after).take([&](const std::string& key) { return verbCalled(key) || boxCalled(rules_, key); })))) return true;
    if (clause_.hasBox() || clause_.hasVerb || isLinked_ || after->terms.has(Term::link, Term::unit) || (takeBox(rules_, last) && last - at_ > 1 && after - at_ == 1)) return false;
    if (after - at_ > 1) return at_[1].gap.size() < 3 && (expectsDice_ || !clause_.steps.empty() || !after->isNumber());
    Step next;
    return expectsDice_ || (!clause_.steps.empty() && takeDice(rules_, after, next) && next.dice.size() == rules_.dice());
  }
  void add(const Step& step) {
    clause_.steps.push_back(step);
    expectsDice_ = false;
  }

  bool takeScorePart() {
    if (!clause_.hasBox() && takeBoxName()) return true;
    if (!score().box.column && (score().box.column = takeColumn(rules_, at_))) return true;
    if (at_->isNumber()) return takeNumber();
    const bool isNextClause = score().points && clause_.hasBox();
    if (!isNextClause && at_.takeTerm(Term::cross)) return isCrossed_ = true, clause_.hasVerb = clause_.hasVerb || !clause_.hasBox(), true;
    if (!isNextClause && !(clause_.hasBox() && at_->follows(",;") && !at_[1].isNumber()) && takeVerb(Move::Kind::score)) return clause_.hasVerb = isLinked_ = true;
    if (at_.takeTerm(Term::served)) return score().isServed = true;
    if (score().points ? at_.takeTerm(Term::unit) : (clause_.hasBox() || !clause_.steps.empty()) && at_.takeTerm(Term::points)) return true;
    if (!clause_.hasBox()) return false;
    if (Cursor at = at_; at.takeTerm(Term::spare) && at->isNumber()) return score().spare = at->value, at_ = at, at_.skip();
    return false;
  }

  bool takeBoxName() {
    Cursor after = at_;
    // `as` and `un` are French for ones, unless a box follows them.
    if (at_->terms.has(Term::filler, Term::link) && at_[1].isWord() && leadsBox(rules_, at_) && (takeBox(rules_, after), after - at_ <= 1)) return false;
    after = at_;
    if (at_->isNumber() && at_[1].key == "x" && at_[2].gap.empty() && at_[2].isDice()) return false;
    const std::optional<BoxId> box = takeBox(rules_, after);
    // `Max 250` is a player's total.
    const bool isName = box && at_->isCapitalised() && after - at_ == 1 && mayBeName(at_->text) && clause_.steps.empty() && !clause_.hasVerb && after->value > holdablePoints(rules_, *box).back() && after->value > 50;
    return box && !isName && setBox(*box, after);
  }
  bool setBox(BoxId box, Cursor after) {
    score().box = Meaning::ofBox(box, score().box.column);
    score().label = at_.textUpTo(after);
    isBoxFirst_ = clause_.steps.empty();
    isCount_ = score().points && at_[-1].isNumber() && at_->gap == " " && *score().points <= rules_.dice() && faceOf(rules_, box) > 1;
    clause_.hasDash = hasDash(after->gap);
    return at_ = after, true;
  }

  bool takeNumber() {
    const int number = at_->value;
    Cursor after = at_;
    after.skip();
    if (number >= (clause_.hasBox() ? 1000 : limits::kPoints) && !(score().points && rules_.columns().size() > 1)) return false;
    // A face alone names its box after `in`, beside a column, or before a colon and its points.
    const bool isFace = !clause_.hasBox() && at_->isDice() && number <= kFaces && !leadsBox(rules_, at_) &&
                        ((isLinked_ && at_[-1].isWord()) || score().box.column || Cursor(after).take([&](const std::string& key) { return rules_.columns().size() > 1 && columnCalled(rules_, key); }) ||
                         (after->isNumber() && !clause_.steps.empty() && after->value % number == 0));
    if (const auto box = isFace ? boxCalled(rules_, at_->key) : std::nullopt) return setBox(*box, after);
    const bool hasTimes = (after->key == "x" && after[1].isDice()) || (after->isDice() && (trim(after->gap) == "×" || trim(after->gap) == "*"));
    if (const Token& face = after[after->key == "x" ? 1 : 0]; hasTimes && number <= kMaxDice && face.value <= kFaces) {
      after.skip(after->key == "x" ? 2 : 1);
      if (const auto box = clause_.hasBox() ? std::nullopt : boxCalled(rules_, face.key)) setBox(*box, after);
      if (!score().points && !after->isNumber()) score().points = number * face.value;
    } else if (clause_.hasBox() && at_->follows("+") && !score().extra && (score().points || !isBoxFirst_) && (score().points || !canHold(rules_, score().box.box, number))) {
      score().extra = number;
    } else if (!score().points || (isCount_ && !at_->follows("(,"))) {
      isCount_ = false;
      score().points = number;
    } else if (!clause_.hasBox() && clause_.steps.empty()) {
      clause_.figures.push_back(std::exchange(*score().points, number));
    } else if (clause_.hasBox() && !score().total && !leadsBox(rules_, at_) && !after->isDice() && !(after->isWord() && after->gap.size() <= 1 && !after->terms.has(Term::sum, Term::unit))) {
      score().total = number;
      score().isTotalBare = !at_->follows("([");
      after.takeTerm(Term::sum);
    } else {
      return false;
    }
    return at_ = after, true;
  }

  void settle() {
    // `3 sixes` is 18 points. But `4 twos` may be 4 or 8.
    if (isCount_ && !clause_.steps.empty()) score().points.reset();
    if (isCount_ && score().points) {
      if (canHold(rules_, score().box.box, *score().points)) return void(clause_ = {});
      *score().points *= faceOf(rules_, score().box.box);
    }
    if (isCrossed_ && !score().points && clause_.hasBox()) score().points = 0;
    if (clause_.hasBox() || !score().points) return;
    clause_.figures.push_back(*std::exchange(score().points, std::nullopt));
    if (clause_.steps.empty()) clause_.sum = takeSumName(at_);
  }

  const Ruleset& rules_;
  Cursor at_;
  /// After the last token that was more than a filler.
  Cursor solid_;
  Clause clause_;
  Step::Kind rollKind_ = Step::Kind::roll;
  bool expectsDice_ = false;
  /// The last word was a verb or a link.
  bool isLinked_ = false;
  bool isBoxFirst_ = false;
  bool isCrossed_ = false;
  /// The number before the box may count its dice.
  bool isCount_ = false;
};

}  // namespace

Clause takeClause(const Ruleset& rules, Cursor& cursor) { return ClauseParser(rules, cursor).parse(cursor); }

}  // namespace yatz::importer
