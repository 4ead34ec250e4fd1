#include "engine/import/note_line.hpp"

#include <algorithm>

#include "engine/import/layouts.hpp"
#include "engine/import/sheets.hpp"
#include "engine/rules/scoring.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"

namespace yatz::importer {
namespace {

bool isYear(const Token& token) { return token.isNumber() && token.value >= 1900 && token.value <= 2200; }
bool isDay(const Token& token) { return token.isNumber() && token.value <= 31; }

/// `12 March 2026`, `March 12th`.
bool takeDateInWords(Cursor& cursor) {
  Cursor at = cursor;
  const bool hasMonthFirst = at.takeTerm(Term::month);
  if (!isDay(*at)) return false;
  at.skip(at[1].gap.empty() && at[1].terms.has(Term::ordinal) ? 2 : 1);
  if (!hasMonthFirst && (at->key == "de" || at->key == "of")) at.skip();
  if (!hasMonthFirst && !at.takeTerm(Term::month)) return false;
  if (isYear(*at)) at.skip();
  return cursor = at, true;
}

/// `Turn 3`, `Round 3 of 13`, `T3`. Returns the number, or 0.
int takeTurnHeading(Cursor& cursor) {
  Cursor at = cursor;
  if (at->key == "after") at.skip();
  if (at->isNumber() && at[1].follows(".") && at[1].terms.has(Term::turn) && at[1].key.size() > 2) return cursor = at, cursor.skip(2), at->value;
  const bool isShort = at->key.size() == 1;
  if (!(at->key == "r" && !at[2].isDice() && at.skip()) && !at.takeTerm(Term::turn)) return 0;
  if ((!at->isNumber() && at->kind != Token::Kind::date) || at->key.size() > 3 || (isShort && !at->gap.empty())) return 0;
  const int number = parseWhole(split(at->text, "/")[0]).value_or(1);
  at.skip();
  if (at[1].isNumber() && (at->key == "of" || at->key == "sur" || at->key == "von")) at.skip(2);
  if (at->gap == "/" && at->isNumber()) at.skip();
  return cursor = at, number;
}

class LineParser {
 public:
  LineParser(const Ruleset& rules, const NoteLine& line, const std::vector<Token>& tokens, bool takesMonths)
      : rules_(rules), line_(line), at_(tokens), takesMonths_(takesMonths) {}

  NoteLine parse() {
    while (takeLead()) {
    }
    // What follows a heading in brackets is a remark, unless it is a name or dice.
    if ((line_.turn > 0 || !line_.game.empty()) && at_->follows("(") && at_[1].isWord() && at_[1].gap == " " && isRemark(at_)) return line_;
    const Cursor start = at_;
    takeClauses(line_.said, false);
    const Cursor stuck = at_;
    if (!at_.done() || start->isWord()) {
      const bool isWhole = at_.done();
      std::vector<Said> named;
      at_ = start;
      takeClauses(named, true);
      // Before a colon, a word that does nothing for the turn is a name: `A:`, `Des: sixes 18`.
      const bool isIdle = !named.empty() && named[0].isFirm && start[1].follows(":") && named[0].clause.hasBox() &&
                          (start->key.size() == 1 || (start->terms.has(Term::roll) ? named[0].clause.steps.empty() : start->terms.has(Term::filler, Term::link, Term::plural, Term::stand)));
      const bool isInitial = !named.empty() && start->key.size() == 1 && start[1].follows(":") && start->key != "r" && start->key != "k" && !line_.said.empty() && !line_.said[0].clause.score.points;
      // So is a box's name, if the turn has another: `Max - 66621 sixes`.
      const bool isSecondBox = !named.empty() && named[0].clause.hasBox() && !line_.said.empty() && line_.said[0].clause.score.label == named[0].name.text && (!named[0].clause.steps.empty() || start[1].follows(":"));
      if (at_.done() && !named.empty()) (isWhole && !isIdle && !isInitial && !isSecondBox ? line_.ifNamed : line_.said) = std::move(named);
      if (isWhole || (!at_.done() && stuck - at_ > 0)) at_ = stuck;
    }
    if (at_.done() || takeTitle(start)) return line_;
    line_.stuckAt = at_ - start == 0 && start[1].follows(":") && start[1].kind != Token::Kind::end ? start[1].text : at_->text;
    return line_;
  }

 private:
  /// Takes a date, a time, a heading or a number off the front.
  bool takeLead() {
    const Cursor start = at_;
    if (const int turn = takeTurnHeading(at_); turn > 0) return line_.turn = turn, true;
    if (at_->text == "INFO" || at_->text == "DEBUG") return at_.skip();
    if (at_->key != "finished" && at_.atTerm(Term::over) && !at_[1].follows(":")) return line_.isOver = at_.takeTerm(Term::over);
    Cursor after = at_;
    if (after.takeTerm(Term::again) || (after.takeTerm(Term::game) && after->isNumber() && after.skip()) ||
        (at_->isNumber() && at_[1].follows(".") && at_[1].terms.has(Term::game) && (after = at_).skip(2)))
      return at_ = after, line_.game = start.textUpTo(at_), true;
    after = at_;
    if (after.takeTerm(Term::date, Term::game) && after->kind == Token::Kind::date) at_ = after;
    const bool isTime = at_->kind == Token::Kind::date && at_->text.find_first_of(":h") != std::string_view::npos;
    if (isTime) return at_.skip(at_[1].key == "am" || at_[1].key == "pm" ? 2 : 1);
    if (at_->kind == Token::Kind::date ? at_.skip() : (takesMonths_ && takeDateInWords(at_)) || (at_->terms.has(Term::weekday) && at_->key.size() > 3 && !(at_[1].follows(":") && !takesMonths_) && at_.skip()) || (takesMonths_ && at_.takeTerm(Term::weekday)))
      return line_.occasion = {(line_.occasion.empty() ? start->text : line_.occasion).data(), static_cast<std::size_t>(at_[-1].text.data() + at_[-1].text.size() - (line_.occasion.empty() ? start->text : line_.occasion).data())}, true;
    if (!at_->isNumber() || at_->key.size() > 3 || line_.label > 0 || at_[1].kind == Token::Kind::end) return false;
    after = at_;
    const bool leadsName = at_[1].isWord() && !at_[1].gap.empty() && at_[1].terms.empty() && !takeBox(rules_, after) && !leadsBox(rules_, at_) && !verbCalled(at_[1].key) && at_->value < kLeastTotal;
    const bool leadsRoll = at_[1].isDice() && std::ssize(at_[1].key) == rules_.dice() && std::ssize(at_->key) < rules_.dice();
    const bool isMarked = at_->follows("#") || (at_[1].follows(".:)") && at_[1].gap.size() < 6 && at_[1].gap.find("..") == std::string_view::npos && !at_[1].terms.has(Term::roll));
    return (isMarked || leadsName || leadsRoll) && (line_.label = at_->value, at_.skip());
  }

  /// Whether the rest has no number outside brackets, and no roll.
  bool isRemark(Cursor at) const {
    for (bool isBracketed = false; !at.done(); at.skip()) {
      if (at->follows("()")) isBracketed = at->gap[at->gap.find_last_of("()")] == '(';
      const bool mayBePoints = rules_.extraYahtzee() && at->value == rules_.extraYahtzee()->points && !at[-1].isWord();
      if (at->isNumber() && (!isBracketed || mayBePoints || at->key.size() > 3)) return false;
    }
    return true;
  }

  void takeClauses(std::vector<Said>& all, bool startsWithName) {
    while (!at_.done()) {
      const bool follows = !all.empty();
      // A word such as `Per` is a name if it has a capital in the middle of a line.
      const bool mayBeName = follows && (all[0].name.text.empty() ? !all[0].clause.sum.empty() || all[0].clause.hasBox() : true);
      const bool prefersName = follows ? mayBeName && at_->isCapitalised() && at_->terms.has(Term::filler, Term::link, Term::plural) : startsWithName;
      std::optional<Said> said = prefersName ? takeNamed(follows) : std::nullopt;
      if (!said && (follows || !startsWithName)) said = takeAfter({}, at_, follows);
      if (!said && mayBeName && (at_->isCapitalised() || (all[0].name.text.empty() ? all[0].clause.figures.empty() && !all[0].clause.hasBox() : !tokensOf(all[0].name.text)[0].isCapitalised()))) said = takeNamed(true);
      if (said) {
        all.push_back(std::move(*said));
      } else if (follows && at_.takeTerm(Term::versus, Term::filler, Term::won)) {
        continue;
      } else {
        const Clause* last = follows ? &all.back().clause : nullptr;
        const bool isEnded = follows && (!last->figures.empty() || (last->hasBox() && (last->score.points || !last->steps.empty() || last->hasVerb)));
        if (follows && isRemark(at_) && (isEnded || at_->follows("(")) && !strayIn(rules_, line_.text.substr(at_->text.data() - line_.text.data())).isPlay) at_.skip(limits::kInputBytes);
        return;
      }
    }
  }

  /// A later clause of a line must be more than a box's name, or it is part of a remark.
  std::optional<Said> takeAfter(Said said, Cursor at, bool isLater) {
    if (const int turn = said.name.text.empty() ? 0 : takeTurnHeading(at); turn > 0) line_.turn = turn, said.isFirm = true;
    const bool isHeading = at.done() && !said.name.text.empty();
    said.clause = takeClause(rules_, at);
    const Clause& clause = said.clause;
    const bool isSlight = clause.steps.empty() && clause.figures.empty() && !clause.score.points && !clause.hasVerb && !(clause.hasDash && clause.hasBox());
    if (isHeading ? isLater : clause.isEmpty() || (isLater && isSlight) || (isLater && at_->follows("(") && clause.sum.empty() && clause.steps.empty())) return std::nullopt;
    return at_ = at, said;
  }

  /// The shortest name after which there is a clause.
  std::optional<Said> takeNamed(bool isLater) {
    Cursor first = at_;
    if (first->follows("\"") && !isLater) {
      const std::string_view rest = line_.text.substr(line_.text.find('"'));
      const std::size_t colon = findUnquoted(rest, ':');
      const PlayerName name = nameFrom(trim(rest.substr(0, colon)));
      while (name.isQuoted && !first.done() && first->text.data() < rest.data() + std::min(colon, rest.size())) first.skip();
      if (name.isQuoted) return takeAfter({name, true, {}}, first, false);
    }
    const bool isLabelled = first->terms.has(Term::player) && first[1].follows(":") && first[1].isWord() && first.skip();
    constexpr int kMostTokens = 6;
    int colon = 0;
    for (int i = kMostTokens; i > 0; --i) colon = first[i].follows(":") ? i : colon;
    for (int count = 1; count <= (colon > 0 ? colon : kMostTokens) && first[count - 1].kind < Token::Kind::date; ++count) {
      Cursor after = first;
      after.skip(count);
      Said said{{std::string(first.textUpTo(after))}, isLabelled || count == colon || trim(after->gap) == "-" || trim(after->gap) == "–", {}};
      if (after->gap.starts_with('.') && (count == colon || after[-1].key.size() == 1)) said.name.text += '.';
      if (after->key == "s" && (after->gap == "'" || after->gap == "’") && after[1].terms.has(Term::turn, Term::sum, Term::points, Term::sheet, Term::game))
        said.isFirm = after.skip(after[1].terms.has(Term::sum, Term::points) || after[2].isNumber() ? 1 : 2);
      const bool isNumbered = after[-1].isNumber() && count == 2 && (first->terms.has(Term::player) || first->key == "p");
      if (count != colon && !isNumbered && !said.isFirm && (!isLooseName(first, count) || (colon > 0 && isNamePart(after, colon - count)))) continue;
      if (count != colon && first->terms.has(Term::player) && count == 1) continue;
      if (auto whole = takeAfter(std::move(said), after, isLater)) return whole;
      if (after->gap.size() > 1 && trim(after->gap) != ".") break;
    }
    return std::nullopt;
  }
  /// With nothing to set it off, a name is one word, or several with capitals.
  static bool isLooseName(Cursor first, int count) {
    for (int i = 0; i < count; ++i) {
      const bool isJoined = i > 0 && first[i].gap.find(' ') == std::string_view::npos;
      if (!(first[i].isWord() || isJoined) || (i > 0 && !isJoined && !(first[i].isCapitalised() && first->isCapitalised()))) return false;
    }
    return first[count].kind == Token::Kind::end || first[count].follows(" \t,;|=(");
  }
  /// The `A` of `Tom A:` is no filler.
  static bool isNamePart(Cursor at, int count) {
    for (int i = 0; i < count; ++i) {
      if (at[i].isNumber() ? i > 0 : at[i].key.size() > 2 && (!at[i].terms.has(Term::filler, Term::link, Term::plural) || !at[i].isCapitalised())) return false;
    }
    return true;
  }

  /// `Christmas: Ana 250, Bob 200`
  bool takeTitle(Cursor start) {
    const Cursor stuck = at_;
    for (at_ = start; at_.skip() && !at_.done() && !at_->follows(":");) {
    }
    const std::string_view title = start.textUpTo(at_);
    std::vector<Said> said;
    takeClauses(said, true);
    if (!at_.done() || said.size() < 2 || said[1].name.text.empty() || strayIn(rules_, title).isPlay) return at_ = stuck, false;
    line_.occasion = title;
    line_.said = std::move(said);
    return true;
  }

  const Ruleset& rules_;
  NoteLine line_;
  Cursor at_;
  bool takesMonths_;
};

}  // namespace

NoteLine readNoteLine(const Ruleset& rules, int number, std::string_view text) {
  const NoteLine blank{number, text};
  constexpr std::size_t kLongestLine = 4000;
  if (text.size() > kLongestLine) return {number, text, {}, {}, 0, 0, false, {}, {}, text};
  const std::vector<Token> tokens = tokensOf(text);
  // Jan and April are people too, so a month is part of a date only if the line then has a name, or no turn.
  if (std::any_of(tokens.begin(), tokens.end(), [](const Token& one) { return one.terms.has(Term::month, Term::weekday); })) {
    NoteLine dated = LineParser(rules, blank, tokens, true).parse();
    const bool isTotal = dated.said.size() == 1 && dated.said[0].clause.figures.size() == 1 && !dated.said[0].clause.hasBox() && !tokens[1].follows(".");
    if (dated.said.empty() || isTotal || !dated.said[0].name.text.empty()) return dated;
  }
  return LineParser(rules, blank, tokens, false).parse();
}

Stray strayIn(const Ruleset& rules, std::string_view text) {
  const std::vector<Token> tokens = tokensOf(firstBytes(text, limits::kDescriptionBytes));
  Stray stray;
  bool hasVerb = false;
  for (Cursor at(tokens); !at.done(); at.skip()) {
    while (takeDateInWords(at) || takeTurnHeading(at) > 0 || (at->terms.has(Term::game) && at[1].isNumber() && at.skip(2))) {
    }
    Cursor after = at;
    Step roll;
    const bool isRoll = takeDice(rules, after, roll) && roll.dice.size() >= std::max(rules.dice(), 4);
    const std::optional<BoxId> box = takeBox(rules, after = at);
    if (box && after->terms.has(Term::bonus)) after.skip();
    // `Yahtzee 2026` and `Yahtzee 3` are titles.
    const bool hasPoints = box && after->isNumber() && after->value < 1000 && !after->follows("#") && (!isNamesake(rules, *box) || after->value >= kLeastTotal || after->value == 0);
    stray.isPlay = stray.isPlay || isRoll || hasPoints || (box && hasVerb) || (at->isNumber() && at[1].terms.has(Term::link, Term::unit) && leadsBox(rules, at));
    stray.hasBox = stray.hasBox || (box && at->key.size() > 2 && !isNamesake(rules, *box));
    hasVerb = at->key.size() > 1 && ((verbCalled(at->key) && !at->terms.has(Term::points)) || at->terms.has(Term::cross) || (hasVerb && at->terms.has(Term::filler, Term::plural, Term::link)));
    if (at->isNumber() && at->value < 1900) stray.number = at->value;
    stray.words += at->isWord() ? 1 : 0;
    stray.isRemark = stray.isRemark || at->terms.has(Term::won, Term::remark, Term::aside, Term::standing, Term::player, Term::game, Term::date);
  }
  return stray;
}

void leaveOut(Attempt& attempt, const Row& row) {
  const std::string text = row.text();
  if (text.empty() || (text.find_first_of("0123456789") == std::string::npos && attempt.meaningOf(text).isSum())) return;
  attempt.isOver = attempt.isOver || termsOf(trimMarks(text.substr(text.find_first_of(":,") + 1), "=-*!. ")).has(Term::over);
  if (row.isComment) return;
  const Stray stray = strayIn(*attempt.rules, text);
  const bool hasPoints = stray.number && stray.words <= 3 && (stray.number >= kLeastTotal || misspeltBox(*attempt.rules, text.substr(0, text.find_last_of(" ,:"))));
  if (!stray.isRemark && (stray.isPlay || hasPoints)) return attempt.fault(row.line, Message("record.unexplained", {{"text", excerpt(text)}}));
  attempt.skip(skippedLine(row.line, text));
}

}  // namespace yatz::importer
