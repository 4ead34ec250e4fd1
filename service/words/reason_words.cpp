#include "service/words/reason_words.hpp"

#include <algorithm>
#include <cmath>

#include "engine/rules/derived.hpp"

namespace yatz {
namespace {

using ReasonTerm = Reason::Term;
using ReasonKind = ReasonTerm::Kind;

/// By Reason::Term::Kind.
constexpr std::array kTermNames{"good",          "poor",        "crossed", "average", "earns-bonus",
                                "extra-yahtzee", "spare-rolls", "price",   "pace",    "linked"};
/// A second term is told if it is at least this share of the first.
constexpr double kWorthTelling = 0.3;
constexpr double kNextToNothing = 0.05;
constexpr double kClose = 0.5;
/// A box that is worth less than this share of its points is hard to make.
constexpr double kRare = 0.35;
/// So near the end, what a box is worth on average says little of a target.
constexpr int kLastTurns = 4;
/// Chances that differ by less than this share explain nothing.
constexpr double kAlikeChances = 0.05;

const char* termName(const ReasonTerm& term) { return kTermNames.at(static_cast<std::size_t>(term.kind)); }

class ReasonTeller {
 public:
  ReasonTeller(const Words& words, const Sheet& sheet, const Reason& reason)
      : words_(words), sheet_(sheet), rules_(*sheet.rules()), reason_(reason) {}

  /// The largest term in favour of the best move, if the moves differ in points.
  const ReasonTerm* main() const {
    if (pointsAhead() < kEquallyGood) return nullptr;
    return &*std::find_if(reason_.terms.begin(), reason_.terms.end(),
                          [](const ReasonTerm& term) { return term.gap > 0; });
  }

  std::string text() const {
    if (reason_.terms.empty()) return words_("reason.forced");
    if (reason_.risk) return risk(*reason_.risk);
    if (main() == nullptr) return tie();
    auto [first, second] = scores(0) && scores(1) ? ofTwoBoxes() : ofRolling(reason_.terms);
    if (pointsAhead() < kClose) first = Message("reason.close", {{"fact", first}});
    return sentence(first) + (second ? ' ' + sentence(*second) : "");
  }

 private:
  using Facts = std::pair<Message, std::optional<Message>>;

  const RankedMove& moveOf(std::size_t side) const { return reason_.moves.at(side); }
  Value phrase(std::size_t side) const { return asPhrase(rules_, moveOf(side).move, moveOf(side).points); }
  bool scores(std::size_t side) const { return moveOf(side).move.kind == Move::Kind::score; }
  std::string tie() const { return words_("reason.tie", {{"move", phrase(0)}, {"other", phrase(1)}}); }

  double pointsAhead() const {
    double gap = 0;
    for (const ReasonTerm& term : reason_.terms) gap += term.gap;
    return gap;
  }

  /// Facts are worded to follow a colon, and begin with a plain letter if not with a name or a figure.
  std::string sentence(const Message& what) const {
    std::string text = words_("reason.sentence", {{"fact", what}});
    if (text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
  }

  const ReasonTerm& scoreOf(std::size_t side) const {
    return *std::find_if(reason_.terms.begin(), reason_.terms.end(), [&](const ReasonTerm& term) {
      return term.isOfScoring() && term.sides.at(side).chance > 0;
    });
  }

  /// A fact for each, and first for the one with the largest term in favour of the best.
  Facts ofTwoBoxes() const {
    const ReasonTerm& first = *main();
    if (!first.isOfScoring())
      return {Message("reason.does", {{"choice", choice()}, {"change", change(first)}}), std::nullopt};
    const std::size_t lead = scoreOf(1).margin > 0 || first.sides[0].chance > 0 ? 0 : 1;
    // Two losses, or two gains, are given in one form, so that they can be compared.
    const bool areLosses = scoreOf(0).margin <= -1 && !scoreOf(0).earnsBonus &&
                           !(scoreOf(0).isOnCourse && moveOf(0).points >= scoreOf(0).par);
    if (areLosses && isPriced(0) && isPriced(1)) {
      const auto worth = [&](std::size_t side) {
        return asDecimal(scoreOf(side).price, pointsAhead() < 1.5 ? 1 : 0);
      };
      return {Message("reason.prices", {{"box", boxOf(scoreOf(0))},
                                        {"price", worth(0)},
                                        {"other", boxOf(scoreOf(1))},
                                        {"other_price", worth(1)}}),
              Message("reason.so_less", {{"score", scoreText(0)},
                                         {"margin", marginOf(0)},
                                         {"other", scoreText(1)},
                                         {"other_margin", marginOf(1)}})};
    }
    if (areLosses && scoreOf(1).margin < 0) return {lossFact(0), lossFact(1)};
    if (scoreOf(1).margin >= 1 && !scoreOf(0).earnsBonus) return {gainFact(0), gainFact(1)};
    return {scoringFact(lead), scoringFact(1 - lead)};
  }

  Message scoreText(std::size_t side) const {
    const int points = moveOf(side).points;
    return Message(points == 0 ? "reason.crossing" : "reason.scoring",
                   {{"points", points}, {"box", asCell(rules_, moveOf(side).move.cell)}});
  }

  Value marginOf(std::size_t side) const {
    const double margin = std::abs(scoreOf(side).margin);
    return asDecimal(margin, margin < 1 || pointsAhead() < 1.5 ? 1 : 0);
  }

  /// A price tells the whole story only where the bonus takes no large part.
  bool isPriced(std::size_t side) const {
    const ReasonTerm& term = scoreOf(side);
    return term.kind != ReasonKind::linked && sheet_.turnsLeft() > 1 && std::abs(term.pace) < 1 &&
           term.price >= 1 && term.price <= rules_.derived().scores[term.cell.box].possible.back();
  }

  Message gainFact(std::size_t side) const {
    const bool helpsBonus = scoreOf(side).pace > kClose;
    return Message(side == 0    ? (helpsBonus ? "reason.gains_bonus" : "reason.gains")
                   : helpsBonus ? "reason.gains_less_bonus"
                                : "reason.gains_less",
                   {{"score", scoreText(side)}, {"margin", marginOf(side)}});
  }

  /// A loss, with its cause where the box has one.
  Message lossFact(std::size_t side) const {
    const ReasonTerm& term = scoreOf(side);
    const BoxScores& scored = rules_.derived().scores[term.cell.box];
    const bool isRare = moveOf(side).points == 0 && !rules_.derived().upper.has(term.cell.box) &&
                        term.price < kRare * scored.possible.back();
    const char* cause = term.pace < 0 && (term.pace < -1 || term.price > term.par + 1) ? "pace"
                        : !scored.rollsZero                                            ? "fallback"
                        : isRare                                                       ? "rare"
                                                                                       : "roll";
    return Message(side == 0 ? "reason.loses_less" : "reason.loses",
                   {{"score", scoreText(side)},
                    {"margin", marginOf(side)},
                    {"cause", Message(side == 0 ? MessageKey("reason.mild", cause)
                                                : MessageKey("reason.cause", cause))}});
  }

  Message scoringFact(std::size_t side) const {
    const ReasonTerm& term = scoreOf(side);
    const int points = moveOf(side).points;
    const auto told = [&](const char* key) {
      const Value box = asCell(rules_, term.cell);
      return Message(MessageKey("reason.score", key), {{"score", scoreText(side)},
                                                       {"points", points},
                                                       {"box", box},
                                                       {"short", term.par - points},
                                                       {"price", asDecimal(term.price, 0)},
                                                       {"margin", marginOf(side)}});
    };
    const bool isBest = side == 0;
    const bool isPlain = isPriced(side) && std::lround(term.price) != points;
    if (isBest && term.earnsBonus) return told("earns");
    if (isBest && term.isOnCourse && points >= term.par && !(scores(1) && scoreOf(1).margin > 0))
      return told(points > term.par ? "ahead" : "on_course");
    if (points == 0 && term.margin > -kNextToNothing) return told(isBest ? "free" : "later");
    if (std::abs(term.margin) < kNextToNothing) return told(isBest ? "fair" : "fair_only");
    if (term.margin > 0)
      return told(!isBest   ? (pointsAhead() < 3 ? "good_only" : "lesser")
                  : isPlain ? "beats"
                  : std::abs(term.price) < 1 && term.kind != ReasonKind::linked ? "all_gain"
                                                                                : "good");
    if (isBest && term.margin > -1 && points > 0) return told("about_fair");
    if (isBest) return lossFact(side);
    if (term.pace < -1 && term.margin < -1) return told("behind");
    return !isPlain ? lossFact(side) : told(points == 0 ? "wasted" : "cheap");
  }

  /// Whether the best move takes a hand that a reroll could spoil.
  bool holdsHand() const {
    const BoxId box = moveOf(0).move.cell.box;
    return scores(0) && !scores(1) && moveOf(0).points > 0 && rules_.derived().scores[box].rollsZero &&
           !rules_.derived().upper.has(box) && reason_.mayFallShort;
  }

  Message stopping(const ReasonTerm& term) const {
    return Message("reason.does", {{"choice", Message("reason.stopping_now")}, {"change", change(term)}});
  }

  static bool isWelcome(const ReasonTerm& term) {
    return term.kind != ReasonKind::poor && term.kind != ReasonKind::crossed;
  }

  /// What the best move is for, and then the largest term if that is another, or else the next that matters.
  Facts ofRolling(std::span<const ReasonTerm> terms) const {
    const auto favours = [](const ReasonTerm& term) { return term.gap > 0; };
    auto first = std::find_if(terms.begin(), terms.end(), favours);
    const auto aim = std::find_if(terms.begin(), terms.end(), [&](const ReasonTerm& term) {
      return favours(term) && isWelcome(term) && isByChance(term);
    });
    if (aim != terms.end() && (first == terms.begin() || aim->gap >= kWorthTelling * first->gap)) first = aim;
    const Message opening("reason.does", {{"choice", choice()}, {"change", change(*first)}});
    const auto second = std::find_if(terms.begin(), terms.end(), [&](const ReasonTerm& term) {
      const bool isSameBox = term.namesBox() && first->namesBox() && term.cell == first->cell;
      return &term != &*first && !isSameBox && std::abs(term.gap) >= kWorthTelling * first->gap;
    });
    if (first == terms.begin() || second == terms.end()) {
      if (scores(1) && !reason_.mayFallShort && !rules_.spareRolls())
        return {opening, Message("reason.no_risk", {{"other", phrase(1)}})};
      if (holdsHand())
        return {Message("reason.in_hand", {{"box", boxOf(scoreOf(0))}, {"points", moveOf(0).points}}),
                stopping(*first)};
      if (sheet_.turnsLeft() == 1) return {opening, std::nullopt};
      if (scores(1) && scoreOf(1).margin < -1) return {scoringFact(1), opening};
      if (scores(1) && moveOf(1).points > 0 && second != terms.begin())
        return {opening, Message("reason.passes", {{"points", moveOf(1).points},
                                                   {"box", asCell(rules_, moveOf(1).move.cell)},
                                                   {"ahead", asDecimal(pointsAhead(), 1)}})};
      if (scores(0) && scoreOf(0).margin > 1) return {scoringFact(0), stopping(*first)};
    }
    if (second == terms.end()) return {opening, std::nullopt};
    // A close call needs no second argument, and a lesser risk only distracts.
    if (second != terms.begin() && (pointsAhead() < kClose || !isWelcome(*second)))
      return {opening, std::nullopt};
    if (favours(*second)) return {opening, Message("reason.also", {{"change", change(*second)}})};
    const Value what =
        second->namesBox() || second->kind == ReasonKind::extraYahtzee
            ? boxOf(*second)
            : Message(second->kind == ReasonKind::spareRolls ? "reason.the_rolls" : "reason.the_bonus");
    return {opening,
            Message("reason.balance",
                    {{"points", asDecimal(pointsAhead(), pointsAhead() < 0.1 ? 2 : 1)}, {"what", what}})};
  }

  Value boxOf(const ReasonTerm& term) const {
    return term.kind == ReasonKind::extraYahtzee ? asBox(rules_, rules_.extraYahtzee()->box)
                                                 : asCell(rules_, term.cell);
  }

  /// What the best move does that the other doesn't.
  Message choice() const {
    const Move& best = moveOf(0).move;
    const Move& other = moveOf(1).move;
    const Message::Values both{{"move", phrase(0)}, {"other", phrase(1)}};
    if (best.kind == Move::Kind::score && !scores(1))
      return Message("reason.stopping", {{"points", moveOf(0).points}, {"box", asCell(rules_, best.cell)}});
    if (best.kind != Move::Kind::keep || other.kind == Move::Kind::announce)
      return Message("reason.choosing", both);
    if (scores(1))
      return best.kept.size() == 0 ? Message("reason.rolling_all")
                                   : Message("reason.rolling_on", {{"dice", spaced(best.kept)}});
    const auto beyond = [](Dice more, Dice fewer) {
      Dice rest;
      for (int face = 1; face <= kFaces; ++face) rest = rest.with(face, more.count(face) - fewer.count(face));
      return spaced(rest);
    };
    if (other.kept.contains(best.kept)) {
      const std::string dice = beyond(other.kept, best.kept);
      return Message(dice.size() == 1 && best.kept.count(dice[0] - '0') > 0 ? "reason.releasing_twin"
                                                                            : "reason.releasing",
                     {{"dice", dice}});
    }
    if (best.kept.contains(other.kept))
      return Message(other.kept.size() == 0 ? "reason.holding" : "reason.holding_too",
                     {{"dice", beyond(best.kept, other.kept)}});
    return Message("reason.swapping", {{"dice", spaced(best.kept)}, {"other", spaced(other.kept)}});
  }

  /// Whether it is told by its chances. Where those don't account for its sign, its points do.
  static bool isByChance(const ReasonTerm& term) {
    if (term.kind == ReasonKind::average || term.kind == ReasonKind::spareRolls) return false;
    const auto& [best, other] = term.sides;
    const bool fits =
        std::abs(best.chance - other.chance) > kAlikeChances * std::max(best.chance, other.chance) &&
        (term.gap > 0) == (isWelcome(term) == (best.chance > other.chance));
    return fits || !term.namesBox() || best.chance * other.chance == 0 || term.least == term.most;
  }

  /// What the best move does to a term, as against the other.
  Message change(const ReasonTerm& term) const {
    const auto& [best, other] = term.sides;
    const Value box = boxOf(term);
    if (!isByChance(term)) {
      const auto meanOf = [&](std::size_t side) {
        return term.kind == ReasonKind::average && scores(side) ? Value(moveOf(side).points)
                                                                : asDecimal(term.sides.at(side).mean, 1);
      };
      return Message(term.kind == ReasonKind::spareRolls ? "reason.spare"
                     : term.kind == ReasonKind::average  ? "reason.average"
                                                         : "reason.pays",
                     {{"box", box}, {"to", meanOf(0)}, {"from", meanOf(1)}});
    }
    const BoxScores& scored = rules_.derived().scores[term.cell.box];
    const bool isHand = scored.rollsZero && !rules_.derived().upper.has(term.cell.box) && term.least > 0;
    // Where more points are not always better, no figure divides good from poor.
    const bool isGraded = !lessIsBetter(rules_, term.cell.box) &&
                          !(rules_.derived().pair | rules_.derived().product).has(term.cell.box);
    const char* kind = termName(term);
    if (term.kind == ReasonKind::good && isGraded)
      kind = !isHand ? "at-least" : term.least == term.most ? "made" : "made-at-least";
    if (term.kind == ReasonKind::poor && isGraded)
      kind = term.most == scored.possible.back() ? "spent" : term.least == term.most ? "only" : "at-most";
    const bool rises = best.chance > other.chance;
    const char* way = isWelcome(term) ? (other.chance == 0  ? "gives"
                                         : best.chance == 0 ? "forgoes"
                                         : rises            ? "raises"
                                                            : "lowers")
                                      : (other.chance == 0  ? "runs"
                                         : best.chance == 0 ? "avoids"
                                         : rises            ? "adds"
                                                            : "cuts");
    const int decimals =
        asPercent(best.chance, 0) == asPercent(other.chance, 0) || std::max(best.chance, other.chance) < 0.05
            ? 1
            : 0;
    return Message(
        MessageKey("reason.change", way),
        {{"ending", Message(MessageKey("reason.end", kind),
                            {{"box", box},
                             {"least", term.least},
                             {"most", term.most},
                             {"about", asDecimal((best.chance > other.chance ? best : other).mean, 0)}})},
         {"to", asPercent(best.chance, decimals)},
         {"from", asPercent(other.chance, decimals)}});
  }

  std::string needText(int need) const {
    const double usual = std::max(moveOf(0).expected, moveOf(1).expected) - sheet_.score();
    if (sheet_.turnsLeft() == 1) return words_("reason.need", {{"points", need}});
    return words_("reason.need_turns",
                  {{"points", need}, {"turns", sheet_.turnsLeft()}, {"usual", asDecimal(usual, 0)}});
  }

  /// What is at stake, and then what the move does for it.
  std::string risk(const Reason::Risk& risk) const {
    const auto& [best, other] = reason_.moves;
    const bool isGamble = best.expected < other.expected - kEquallyGood;
    const std::string stake = risk.need > 0 ? needText(*risk.need)
                              : !isGamble   ? ""
                                            : words_(risk.isUnderdog ? "reason.behind" : "reason.ahead");
    const std::string lead = other.loss == 0 && main() != nullptr ? words_("reason.same_chance") + ' '
                             : stake.empty()                      ? ""
                                                                  : stake + ' ';
    const bool isForPoints =
        main() != nullptr && (other.loss == 0 || (scores(0) && scores(1) &&
                                                  (sheet_.turnsLeft() > kLastTurns || scoreOf(0).margin > 0 ||
                                                   scoreOf(0).earnsBonus)));
    if (isForPoints && scores(0) && scores(1))
      return lead + sentence(Message("reason.both",
                                     {{"fact", scoringFact(0)},
                                      {"other", scoreOf(1).margin < 0 ? lossFact(1) : scoringFact(1)}}));
    if (isForPoints) return lead + sentence(ofRolling(reason_.terms).first);
    if (other.loss == 0) return lead + tie();
    const int decimals = other.loss < 0.002 ? 2 : other.loss < 0.02 ? 1 : 0;
    const Message chances(
        risk.exact ? "reason.leaves" : "reason.leaves_about",
        {{"choice",
          scores(0) && scores(1)
              ? Message("reason.saving", {{"score", scoreText(0)}, {"box", asCell(rules_, other.move.cell)}})
              : choice()},
         {"to", asPercent(best.value, decimals)},
         {"from", asPercent(other.value, decimals)}});
    if (!risk.ending) return lead + sentence(chances);
    const Message does("reason.does",
                       {{"choice", holdsHand() ? Message("reason.taking_hand", {{"box", boxOf(scoreOf(0))},
                                                                                {"points", best.points}})
                                               : choice()},
                        {"change", change(*risk.ending)}});
    return lead + (risk.isOnlyWay
                       ? words_("reason.only", {{"box", asCell(rules_, risk.ending->cell)}, {"fact", does}})
                       : sentence(Message(risk.exact ? "reason.lifts" : "reason.lifts_about",
                                          {{"fact", does},
                                           {"to", asPercent(best.value, decimals)},
                                           {"from", asPercent(other.value, decimals)}})));
  }

  const Words& words_;
  const Sheet& sheet_;
  const Ruleset& rules_;
  const Reason& reason_;
};

}  // namespace

std::string reasonText(const Words& words, const Sheet& sheet, const Reason& reason) {
  return ReasonTeller(words, sheet, reason).text();
}

Json reasonJson(const Words& words, const Sheet& sheet, const Reason& reason) {
  const ReasonTeller teller(words, sheet, reason);
  const ReasonTerm* main = teller.main();
  const char* kind = reason.terms.empty() ? "forced"
                     : reason.risk        ? "risk"
                     : main == nullptr    ? "tie"
                                          : termName(*main);
  Json terms = Json::array();
  for (const ReasonTerm& term : reason.terms) {
    if (term.gap != 0)
      terms.push_back(
          {{"name", termName(term) + (term.namesBox() ? ':' + sheet.rules()->cellName(term.cell) : "")},
           {"points", term.gap}});
  }
  return {{"text", teller.text()}, {"kind", kind}, {"terms", std::move(terms)}};
}

}  // namespace yatz
