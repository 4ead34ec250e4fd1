#include "engine/import/note_line.hpp"

namespace yatz::importer {
namespace {

/// `12 March 2026`, `March 12th`.
bool takeDateInWords(Cursor& cursor) {
  Cursor at = cursor;
  const bool hasMonthFirst = at.take("month");
  if (!at->isNumber() || at->value > 31) return false;
  at.skip(at[1].gap.empty() && at[1].is("ordinal") ? 2 : 1);
  if (!hasMonthFirst) at.take("of");
  return (hasMonthFirst || at.take("month")) && cursor.go(at + isYear(at->value));
}

/// `Turn 3`, `3. Runde`, `Round 3 of 13`, `T3`. Returns the number, or 0.
int takeTurnHeading(Cursor& cursor) {
  Cursor at = cursor + (cursor->key == "after");
  if (at->isNumber() && at[1].follows(".") && at[1].is("turn") && at[1].key.size() > 2 && cursor.go(at + 2))
    return at->value;
  const bool isShort = at->key.size() == 1;
  if (!(at->key == "r" && !at[2].isDice() && at.skip()) && !at.take("turn")) return 0;
  if (!(at->isNumber() || at->isWhen()) || at->key.size() > 3 || (isShort && !at->gap.empty())) return 0;
  cursor = at + (at[1].is("of") && at[2].isNumber() ? 3 : at[1].gap == "/" && at[1].isNumber() ? 2 : 1);
  return parseWhole(split(at->text, "/")[0]).value_or(1);
}

/// Whether the first `count` tokens are a name, though no colon or dash follows: one word, or several with
/// capitals. `rest` is how many more tokens come before a colon.
bool isLooseName(Cursor first, int count, int rest) {
  for (int i = 0; i < count; ++i) {
    const bool isJoined = i > 0 && !first[i].follows(" ");
    if (!isJoined && !(first[i].isWord() && (i == 0 || (first[i].isCapitalised() && first->isCapitalised()))))
      return false;
  }
  // If only initials or short words are left before the colon, as in `Tom A:`, the name runs on to it.
  int particles = 0;
  for (Cursor at = first + count; particles < rest; at.skip(), ++particles) {
    const bool isParticle = at->key.size() < 3 || (at->is("filler link plural") && at->isCapitalised());
    if (at->isNumber() ? particles > 0 : !isParticle) break;
  }
  return particles != rest && (first[count].isEnd() || first[count].follows(" \t,;|=("));
}

class LineParser {
 public:
  LineParser(const Ruleset& rules, int number, Text text, Cursor at)
      : rules_(rules), line_{number, text}, at_(at) {}

  NoteLine parse(bool takesMonths) {
    while (takeLead(takesMonths)) continue;
    // What follows a heading in brackets is a remark, unless it is a name or dice.
    const bool isHeaded = line_.turn > 0 || !line_.game.empty();
    if (isHeaded && at_->follows("(") && at_[1].isWord() && at_[1].gap == " " && isRemark()) return line_;
    const Cursor start = at_;
    line_.said = takeClauses(false);
    const Cursor plain = at_;
    std::vector<Said> named =
        (at_ = start, !plain.done() || start->isWord()) ? takeClauses(true) : std::vector<Said>();
    const Cursor stuck = plain - at_ > 0 ? plain : at_;
    if (at_.done() && !named.empty())
      (plain.done() && !isSurelyName(start, named[0]) ? line_.ifNamed : line_.said) = std::move(named);
    if (stuck.done() || takeTitle(start)) return line_;
    line_.stuckAt = stuck[stuck - start == 0 && start[1].follows(":") && !start[1].isEnd()].text;
    return line_;
  }

 private:
  /// Whether a first word that has a sense must be a name, since it adds nothing to the turn: `A: 12345`,
  /// `Des: sixes 18`, `Max - 66621 sixes`.
  bool isSurelyName(Cursor word, const Said& named) const {
    const Said* plain = line_.said.empty() ? nullptr : line_.said.data();
    const bool hasColon = word[1].follows(":");
    if (plain && named.hasBox() && plain->mark.label == named.name.text && (hasColon || !named.acts.empty()))
      return true;
    if (hasColon && word->key.size() == 1)
      return named.hasBox() || (plain && !plain->points && !hasAny(word->key, "rk"));
    return hasColon && named.hasBox() &&
           (word->is("roll") ? named.acts.empty() : word->is("filler link plural stand"));
  }

  /// Takes a date, a time, a heading or a number off the front.
  bool takeLead(bool takesMonths) {
    const Cursor start = at_;
    if (const int turn = takeTurnHeading(at_); turn > 0) return (line_.turn = turn) > 0;
    if (at_->kind == Token::Kind::time || (at_->is("noise") && !at_[1].follows(":"))) return at_.skip();
    if (at_->key != "finished" && !at_[1].follows(":") && at_.take("over")) return line_.isOver = true;
    const bool isCounted = at_->isNumber() && at_[1].follows(".") && at_[1].is("game");
    const bool isNumbered = !isCounted && at_.take("game") && (at_->isNumber() || at_->is("one two three"));
    if (isCounted || isNumbered ? at_.skip(isCounted ? 2 : 1) : (at_ = start).take("again"))
      return line_.game = start.upTo(at_), true;
    if (at_ = start; !at_.take("date game") || !at_->isWhen()) at_ = start;
    const bool isDay = at_->is("weekday") && (takesMonths || (at_->key.size() > 3 && !at_[1].follows(":")));
    if (at_->isWhen() || isDay ? at_.skip() : takesMonths && takeDateInWords(at_)) {
      const char* first = line_.occasion.empty() ? start->text.data() : line_.occasion.data();
      return line_.occasion = Text(first, at_->gap.data() - first), true;
    }
    const Token& next = at_[1];
    if (!at_->isNumber() || at_->key.size() > 3 || line_.label > 0 || next.isEnd()) return false;
    const bool leadsName = next.isWord() && !next.gap.empty() && next.terms.empty() &&
                           !verbCalled(next.key) && at_->value < kLeastTotal && !startsBox(rules_, at_) &&
                           !leadsBox(rules_, at_);
    const bool leadsRoll = next.isDice() && std::ssize(next.key) >= rules_.cup().plainDice() &&
                           std::ssize(next.key) <= rules_.dice() && at_->key.size() < next.key.size();
    const bool isMarked = at_->follows("#") || (next.follows(".:)") && next.gap.size() < 6 &&
                                                !next.followsDots() && !next.is("roll"));
    return (isMarked || leadsName || leadsRoll) && (line_.label = at_->value, at_.skip());
  }

  /// Whether the rest of the line is a remark: it has no roll, no number outside brackets, and no box unless
  /// `mayNameBox`.
  bool isRemark(bool mayNameBox = true) const {
    bool isBracketed = false;
    for (Cursor at = at_; !at.done(); at.skip()) {
      if (at->follows("()")) isBracketed = at->gap[at->gap.find_last_of("()")] == '(';
      const bool mayBeExtra = at->value > 0 && at->value == extraPoints(rules_) && !at[-1].isWord();
      if (at->isNumber() && (!isBracketed || mayBeExtra || at->key.size() > 3)) return false;
    }
    const Stray rest = strayIn(rules_, line_.text.substr(at_->text.data() - line_.text.data()));
    return !rest.isPlay && (mayNameBox || !rest.hasBox);
  }

  std::vector<Said> takeClauses(bool startsWithName) {
    std::vector<Said> all;
    if (at_.done() || !(startsWithName ? takeNamed(all) : takeSaid(all, {}, at_))) return all;
    const Said first = all[0];
    const bool hasNames = first.isNamed() || !first.sum().empty() || first.hasBox();
    const bool hasPlainNames = first.isNamed() ? !tokensOf(first.name.text)[0].isCapitalised()
                                               : first.figures.empty() && !first.hasBox();
    while (!at_.done()) {
      // A word such as `Per` is a name if it has a capital in the middle of a line.
      const bool mayBeName = hasNames && (hasPlainNames || at_->isCapitalised());
      if (mayBeName && at_->isCapitalised() && at_->is("filler link plural") && takeNamed(all)) continue;
      if (takeSaid(all, {}, at_) || (mayBeName && takeNamed(all)) || at_.take("versus filler won")) continue;
      const Said& last = all.back();
      const bool isEnded = !last.figures.empty() || (last.hasBox() && (last.hasFigures() || last.hasVerb));
      if ((isEnded || at_->follows("(")) && isRemark(last.points || !last.hasBox()))
        at_.skip(limits::kInputBytes);
      break;
    }
    return all;
  }

  /// Takes a clause and adds it to `all`. After the line's first, a bare box name is no clause but the start
  /// of a remark.
  bool takeSaid(std::vector<Said>& all, Said said, Cursor at) {
    if (const int turn = said.isNamed() ? takeTurnHeading(at) : 0; turn > 0)
      line_.turn = turn, said.isFirm = true;
    const bool isHeading = at.done() && said.isNamed();
    static_cast<Clause&>(said) = takeClause(rules_, at);
    const bool isSlight = !(said.hasFigures() || said.hasVerb || said.hasDash) ||
                          (at_->follows("(") && said.sum().empty() && said.acts.empty());
    if (all.empty() ? said.isEmpty() && !isHeading : said.isEmpty() || isSlight) return false;
    all.push_back(std::move(said));
    return at_.go(at);
  }

  /// Takes the shortest name that a clause follows, and that clause.
  bool takeNamed(std::vector<Said>& all) {
    Cursor first = at_;
    const bool isHeaded = first->is("player") && first[1].follows(":=") && first[1].isWord() && first.skip();
    constexpr int kMostTokens = 6;
    int colon = 0;
    for (int i = kMostTokens; i > 0; --i) colon = first[i].follows(":") ? i : colon;
    for (int count = 1;
         count <= (colon > 0 ? colon : kMostTokens) && first[count - 1].kind < Token::Kind::date; ++count) {
      Cursor after = first + count;
      const bool isSetOff = count == colon || trim(after->gap) == "-" || trim(after->gap) == "–";
      Said said{Clause(), {std::string(first.upTo(after))}, isHeaded || isSetOff};
      if (after->gap.starts_with('.') && (count == colon || after[-1].key.size() == 1)) said.name.text += '.';
      // `Ana's turn`
      const bool owns =
          after->key == "s" && !after->follows(" ") && after[1].is("turn sum points sheet game");
      if (owns) said.isFirm = after.skip(after[1].is("sum points") || after[2].isNumber() ? 1 : 2);
      const bool isNumbered = count == 2 && first[1].isNumber() && (first->is("player") || first->key == "p");
      if (!isNumbered && !said.isFirm && !isLooseName(first, count, colon - count)) continue;
      if (count == 1 && colon != 1 && first->is("player")) continue;
      // The `A` of `Tom A` is no article.
      if (!said.isFirm && after->key.size() == 1 && after->isCapitalised() && after->is("filler link") &&
          !startsBox(rules_, after))
        continue;
      if (takeSaid(all, std::move(said), after)) return true;
      if (after->gap.size() > 1 && trim(after->gap) != ".") break;
    }
    return false;
  }

  /// Reads the line as a title before several players' results: `Christmas: Ana 250, Bob 200`.
  bool takeTitle(Cursor start) {
    for (at_ = start + 1; !at_.done() && !at_->follows(":");) at_.skip();
    const Text title = start.upTo(at_);
    const auto said = takeClauses(true);
    if (!at_.done() || said.size() < 2 || !said[1].isNamed() || strayIn(rules_, title).isPlay) return false;
    return line_.occasion = title, line_.said = said, true;
  }

  const Ruleset& rules_;
  NoteLine line_;
  Cursor at_;
};

}  // namespace

NoteLine readNoteLine(const Ruleset& rules, int number, Text text) {
  constexpr std::size_t kLongestLine = 4000;
  if (text.size() > kLongestLine) return {number, text, text};
  const std::size_t colon = text.starts_with('"') ? findUnquoted(text, ':') : 0;
  if (const PlayerName name = nameFrom(trim(text.substr(0, colon)));
      name.isQuoted && !hasAny(text.substr(std::min(colon, text.size())), "\"[")) {
    NoteLine line = readNoteLine(rules, number, colon < text.size() ? text.substr(colon + 1) : "");
    Said& first = line.said.empty() ? line.said.emplace_back() : line.said[0];
    return first.name = name, first.isFirm = true, line.ifNamed = {}, line;
  }
  const auto tokens = tokensOf(text, rules.cup());
  const LineParser parser(rules, number, text, Cursor(tokens));
  // Jan and April are people too, so a month is part of a date only if the line then has a name, or no turn.
  if (anyOf(tokens, [](auto& one) { return one.is("month weekday"); })) {
    NoteLine dated = LineParser(parser).parse(true);
    const bool isTotal =
        dated.said.size() == 1 && dated.said[0].figures.size() == 1 && !tokens[1].follows(".");
    if (dated.said.empty() || isTotal || dated.said[0].isNamed()) return dated;
  }
  return LineParser(parser).parse(false);
}

Stray strayIn(const Ruleset& rules, Text text) {
  const auto tokens = tokensOf(firstBytes(text, limits::kDescriptionBytes), rules.cup());
  Stray stray;
  bool hasVerb = false;
  for (Cursor at(tokens); !at.done(); at.skip()) {
    while (takeDateInWords(at) || takeTurnHeading(at) > 0) continue;
    if (at->is("game") && at[1].isNumber()) at.skip(2);
    Cursor after = at;
    Act roll;
    const bool isRoll = takeDice(rules, after, roll) && roll.dice.size() >= std::max(rules.dice(), 4);
    const auto box = takeBox(rules, after = at);
    after.take("bonus");
    // `Yahtzee 2026` and `Yahtzee 3` are titles.
    const bool isTitle = box && isNamesake(rules, *box);
    const bool hasPoints = after->isNumber() && after->value < 1000 && !after->follows("#") &&
                           !(isTitle && after->value < kLeastTotal && after->value > 0);
    stray.isPlay |= isRoll || (box && (hasPoints || hasVerb)) ||
                    (at->isNumber() && at[1].is("link unit") && leadsBox(rules, at));
    stray.hasBox |= box && at->key.size() > 2 && !isTitle;
    stray.isRemark |= at->is("won remark aside standing player game date");
    hasVerb = at->key.size() > 1 && ((verbCalled(at->key) && !at->is("points")) || at->is("cross") ||
                                     (hasVerb && at->is("filler plural link")));
    if (at->isNumber() && at->value < 1900) stray.number = at->value;
    stray.words += at->isWord();
  }
  return stray;
}

void Attempt::leaveOut(int line, const std::string& text, bool isComment) {
  if (text.empty() || (!hasDigits(text) && senseOf(text).isSum())) return;
  // `Finished` alone may be the label of an empty row.
  const bool ends =
      hasAny(text, " ") && is(trimMarks(text.substr(text.find_first_of(":,") + 1), "=-*!. "), "over");
  isOver |= ends;
  if (isComment || ends) return;
  const Stray stray = strayIn(*rules, text);
  const bool isBox = misspeltBox(*rules, text.substr(0, text.find_last_of(" ,:"))).has_value();
  const bool hasPoints = stray.number && stray.words <= 3 && (stray.number >= kLeastTotal || isBox);
  !stray.isRemark && (stray.isPlay || hasPoints) ? unexplained(line, text) : skip(skippedLine(line, text));
}

}  // namespace yatz::importer
