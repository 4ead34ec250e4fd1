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

const char* termName(const ReasonTerm& term) { return kTermNames.at(static_cast<std::size_t>(term.kind)); }

class ReasonTeller {
 public:
  ReasonTeller(const Words& words, const Sheet& sheet, const Reason& reason)
      : words_(words), sheet_(sheet), rules_(*sheet.rules()), reason_(reason) {}

  /// The largest term in favour of the best move, if the moves differ in points.
  const ReasonTerm* main() const {
    double gap = 0;
    for (const ReasonTerm& term : reason_.terms) gap += term.gap;
    if (gap < kEquallyGood) return nullptr;
    return &*std::find_if(reason_.terms.begin(), reason_.terms.end(), [](const ReasonTerm& term) { return term.gap > 0; });
  }

  std::string text() const {
    if (reason_.terms.empty()) return words_("reason.forced");
    if (reason_.risk) return risk(*reason_.risk);
    const ReasonTerm* first = main();
    if (first == nullptr) return tie();
    return scores(0) && scores(1) ? ofTwoBoxes(*first) : ofRolling(*first);
  }

 private:
  /// A `sequel` follows a fact of the same move. One told `alone` leaves out the other move's chance.
  enum class Telling { compared, alone, sequel };

  Value phrase(std::size_t side) const { return asPhrase(rules_, reason_.moves.at(side).move, reason_.moves.at(side).points); }

  /// Facts are worded to follow "But", and begin with a plain letter if not with a name or a figure.
  std::string sentence(const Message& what) const {
    std::string text = words_("reason.sentence", {{"fact", what}});
    if (text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
  }

  /// The move that a term says most of.
  static std::size_t sideOf(const ReasonTerm& term) { return term.sides[1].chance > term.sides[0].chance ? 1 : 0; }

  std::string tie() const { return words_("reason.tie", {{"move", phrase(0)}, {"other", phrase(1)}}); }
  bool scores(std::size_t side) const { return reason_.moves.at(side).move.kind == Move::Kind::score; }
  const ReasonTerm& scoreOf(std::size_t side) const {
    return *std::find_if(reason_.terms.begin(), reason_.terms.end(), [&](const ReasonTerm& term) { return term.isOfScoring() && sideOf(term) == side; });
  }

  /// A sentence for each, and first for the one with the largest term in favour of the best.
  std::string ofTwoBoxes(const ReasonTerm& first) const {
    if (!first.isOfScoring()) return sentence(fact(first));
    const std::size_t lead = scoreOf(1).margin > 0 ? 0 : sideOf(first);
    return sentence(fact(scoreOf(lead))) + ' ' + sentence(fact(scoreOf(1 - lead)));
  }

  std::string ofRolling(const ReasonTerm& first) const {
    const ReasonTerm& largest = reason_.terms.front();
    if (&largest != &first) return words_("reason.concession", {{"fact", rollingFact(largest, Telling::alone)}, {"main", fact(first)}});
    const std::string opening = sentence(fact(first));
    if (scores(0) && scoreOf(0).margin > 0) return sentence(fact(scoreOf(0))) + ' ' + opening;
    if (scores(1) && scoreOf(1).margin < -1) return sentence(fact(scoreOf(1))) + ' ' + opening;
    for (const ReasonTerm& term : std::span(reason_.terms).subspan(1)) {
      if (term.gap < kWorthTelling * first.gap || (term.namesBox() && first.namesBox() && term.cell == first.cell)) continue;
      const bool isSequel = sideOf(first) == sideOf(term) && isByChance(first) && isByChance(term);
      return opening + ' ' + sentence(rollingFact(term, isSequel ? Telling::sequel : Telling::compared));
    }
    return opening;
  }

  Message fact(const ReasonTerm& term) const { return term.isOfScoring() ? scoringFact(term) : rollingFact(term); }

  Message scoringFact(const ReasonTerm& term) const {
    const std::size_t side = sideOf(term);
    const int points = reason_.moves.at(side).points;
    const auto told = [&](const char* key) {
      const Value box = asCell(rules_, term.cell);
      const Message score(points == 0 ? "reason.crossing" : "reason.scoring", {{"points", points}, {"box", box}});
      const double margin = std::abs(term.margin);
      return Message(MessageKey("reason.score", key),
                     {{"score", score}, {"points", points}, {"box", box}, {"par", term.par}, {"price", asDecimal(term.price, 0)},
                      {"margin", asDecimal(margin, margin < 3 || reason_.moves[1].loss < 1 ? 1 : 0)}});
    };
    const bool isBest = side == 0;
    if (isBest && term.isOnCourse && points >= term.par) return told(points > term.par ? "ahead" : "on_course");
    if (std::abs(term.margin) < kNextToNothing) return told("fair");
    if (term.margin > 0) return told(!isBest ? "good_only" : points == 0 || term.price < 1 ? "free" : "good");
    if (isBest) return told("least");
    if (term.pace < -1) return told("behind");
    const bool isPlain = term.kind != ReasonKind::linked && sheet_.turnsLeft() > 1 && term.price > points + 1;
    return told(!isPlain ? "poor" : points == 0 ? "wasted" : "cheap");
  }

  /// Whether it is told by its chances. Where those don't account for its sign, its points do.
  static bool isByChance(const ReasonTerm& term) {
    if (term.kind == ReasonKind::average || term.kind == ReasonKind::spareRolls) return false;
    const auto& [best, other] = term.sides;
    const bool isWelcome = term.kind != ReasonKind::poor && term.kind != ReasonKind::crossed;
    const bool fits = asPercent(best.chance, 0) != asPercent(other.chance, 0) && (term.gap > 0) == (isWelcome == (sideOf(term) == 0));
    return fits || !term.namesBox() || best.chance * other.chance == 0 || asDecimal(best.mean, 1) == asDecimal(other.mean, 1);
  }

  Message rollingFact(const ReasonTerm& term, Telling telling = Telling::compared) const {
    const std::size_t side = sideOf(term);
    const Value box = asCell(rules_, term.cell);
    if (!isByChance(term)) {
      const std::size_t lead = term.gap > 0 ? 0 : 1;
      return Message(term.kind == ReasonKind::spareRolls ? "reason.spare" : "reason.average",
                     {{"move", phrase(lead)}, {"other", phrase(1 - lead)}, {"box", box},
                      {"mean", asDecimal(term.sides.at(lead).mean, 1)},
                      {"other_mean", asDecimal(term.sides.at(1 - lead).mean, 1)}});
    }
    const ReasonTerm::Side& own = term.sides.at(side);
    const double rest = term.sides.at(1 - side).chance;
    const bool isFixed = term.kind == ReasonKind::good && own.mean > 0 && rules_.derived().scores[term.cell.box].possible.size() <= 2;
    const Message ending(MessageKey("reason.end", isFixed ? "made" : termName(term)), {{"box", box}, {"points", asDecimal(own.mean, 0)}});
    if (reason_.moves.at(side).move.kind == Move::Kind::score || own.chance > 1 - 1e-9)
      return Message("reason.surely", {{"move", phrase(side)}, {"ending", ending}});
    const int decimals = asPercent(own.chance, 0) == asPercent(rest, 0) || own.chance < 0.03 ? 1 : 0;
    const bool isCompared = rest > 0 && telling != Telling::alone;
    return Message(telling == Telling::sequel ? (isCompared ? "reason.also_against" : "reason.also") : isCompared ? "reason.often_against" : "reason.often",
                   {{"move", phrase(side)}, {"other", phrase(1 - side)}, {"ending", ending},
                    {"chance", asPercent(own.chance, decimals)}, {"other_chance", asPercent(rest, decimals)}});
  }

  std::string risk(const Reason::Risk& risk) const {
    const auto& [best, other] = reason_.moves;
    const bool isGamble = best.expected < other.expected - kEquallyGood;
    const std::string stake = risk.need > 0 ? words_("reason.need", {{"points", *risk.need}, {"count", sheet_.turnsLeft()}})
                              : !isGamble   ? ""
                                            : words_(risk.isUnderdog ? "reason.behind" : "reason.ahead");
    const std::string lead = stake.empty() ? "" : stake + ' ';
    if (risk.ending && risk.isOnlyWay)
      return lead + words_("reason.only", {{"box", asCell(rules_, risk.ending->cell)}, {"fact", fact(*risk.ending)}});
    if (risk.ending) return lead + sentence(fact(*risk.ending));
    const int decimals = other.loss < 0.002 ? 2 : other.loss < 0.02 ? 1 : 0;
    const Message chances(risk.exact ? "reason.leaves" : "reason.leaves_about",
                          {{"move", phrase(0)}, {"other", phrase(1)}, {"chance", asPercent(best.value, decimals)},
                           {"other_chance", asPercent(other.value, decimals)}});
    const ReasonTerm* inPoints = main();
    if (other.loss == 0) return lead + (inPoints == nullptr ? tie() : sentence(fact(*inPoints)));
    if (inPoints == nullptr) return lead + sentence(chances);
    return lead.empty() ? sentence(fact(*inPoints)) + ' ' + sentence(chances) : lead + sentence(fact(*inPoints));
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
  const char* kind = reason.terms.empty() ? "forced" : reason.risk ? "risk" : main == nullptr ? "tie" : termName(*main);
  Json terms = Json::array();
  for (const ReasonTerm& term : reason.terms) {
    if (term.gap != 0)
      terms.push_back({{"name", termName(term) + (term.namesBox() ? ':' + sheet.rules()->cellName(term.cell) : "")}, {"points", term.gap}});
  }
  return {{"text", teller.text()}, {"kind", kind}, {"terms", std::move(terms)}};
}

}  // namespace yatz
