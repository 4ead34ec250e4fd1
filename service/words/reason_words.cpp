#include "service/words/reason_words.hpp"

#include "service/words/reason_rolling.hpp"

namespace yatz {
namespace {

class ReasonTeller : public RollingFacts {
 public:
  using RollingFacts::RollingFacts;

  std::string text() const {
    if (reason_.terms.empty()) return words_("reason.forced");
    if (reason_.risk) return risk(*reason_.risk);
    if (main() == nullptr) return tie();
    auto [first, second] = facts();
    constexpr double kClose = 0.25;
    constexpr double kPlain = 10;
    const bool namesLargest = reason_.terms[0].gap > 0 && !(scores(0) && scores(1));
    if (pointsAhead() < kClose && !namesLargest) first = Message("reason.close", {{"fact", first}});
    if (pointsAhead() < kClose && namesLargest)
      return words_("reason.either") + ' ' + sentence(Message("reason.edge", {{"fact", first}}));
    // Nobody needs to be told why a far worse box is worse.
    if (pointsAhead() > kPlain && scores(0) && scores(1) && !isSacrifice() &&
        reason_.terms[0].sides[0].chance > 0)
      second.reset();
    return sentence(first) + (second ? ' ' + sentence(*second) : "");
  }

 private:
  /// Facts are worded to follow a colon, and begin with a plain letter if not with a name or a figure.
  std::string sentence(const Message& what) const {
    std::string text = words_("reason.sentence", {{"fact", what}});
    if (text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
  }

  std::string tie() const {
    const bool isIdle = scores(0) && !scores(1) && reason_.shortfall == 0;
    const auto aim =
        std::max_element(reason_.terms.begin(), reason_.terms.end(), [](const auto& a, const auto& b) {
          return std::pair(a.kind == ReasonKind::good, a.sides[0].chance) <
                 std::pair(b.kind == ReasonKind::good, b.sides[0].chance);
        });
    const Value chance = asPercent(aim->sides[0].chance, 0);
    if (aim->kind == ReasonKind::good && !scores(0) && chance == asPercent(aim->sides[1].chance, 0))
      return words_("reason.tie_for",
                    {{"move", phrase(0)}, {"other", phrase(1)}, {"chance", chance}, {"box", boxOf(*aim)}});
    return words_(isIdle ? "reason.idle_reroll" : "reason.tie", {{"move", phrase(0)}, {"other", phrase(1)}});
  }

  Facts facts() const {
    if (!scores(0) || !scores(1)) return ofRolling(reason_.terms);
    // Only an extra Yahtzee can be a term that is not a box's own.
    if (!main()->isOfScoring())
      return {Message("reason.earns_extra", {{"score", scoreText(0)}, {"box", boxOf(*main())}}),
              scoringFact(1)};
    if (isSacrifice()) return {lossFact(0), lossFact(1)};
    return {scoringFact(0), scoringFact(1)};
  }

  std::string needText(int need, bool isGamble) const {
    if (sheet_.turnsLeft() == 1) return words_("reason.need", {{"points", need}});
    const double usual = std::max(moveOf(0).expected, moveOf(1).expected) - sheet_.score();
    const double chance = moveOf(0).value;
    return words_(MessageKey("reason.need_turns", !isGamble                      ? "even"
                                                  : chance < 0.4 && need > usual ? "bold"
                                                  : chance > 0.6 && need < usual ? "safe"
                                                                                 : "near"),
                  {{"points", need}, {"turns", sheet_.turnsLeft()}, {"usual", asDecimal(usual, 0)}});
  }

  /// What is at stake, and then what the move does for it.
  std::string risk(const Reason::Risk& risk) const {
    const RankedMove& best = moveOf(0);
    const RankedMove& other = moveOf(1);
    if (other.loss == 0)
      return main() == nullptr ? tie() : words_("reason.same_chance") + ' ' + sentence(facts().first);
    const bool isGamble = best.expected < other.expected - kEquallyGood;
    const std::string stake = risk.need > 0 ? needText(*risk.need, isGamble) + ' '
                              : !isGamble   ? ""
                                          : words_(risk.isUnderdog ? "reason.behind" : "reason.ahead") + ' ';
    const Message fact = riskFact(risk);
    if (risk.isOnlyWay)
      return stake + words_("reason.only", {{"box", asCell(rules_, risk.terms[0].cell)}, {"fact", fact}});
    const int decimals = other.loss < 0.002 ? 2 : other.loss < 0.02 ? 1 : 0;
    if (asPercent(best.value, decimals) == asPercent(other.value, decimals))
      return stake + sentence(Message("reason.close", {{"fact", fact}}));
    return stake + sentence(Message(risk.exact ? "reason.lifts" : "reason.lifts_about",
                                    {{"fact", fact},
                                     {"to", asPercent(best.value, decimals)},
                                     {"from", asPercent(other.value, decimals)}}));
  }

  Message riskFact(const Reason::Risk& risk) const {
    if (!risk.terms.empty()) {
      return ofRolling(risk.terms, 1).first;
    }
    if (!scores(0) || !scores(1)) return Message("reason.slightly", {{"choice", choice()}});
    if (main() != nullptr && !isSacrifice()) return scoringFact(0);
    const Cell saved = moveOf(1).move.cell;
    return Message(isHand(saved.box) ? "reason.saving_hand" : "reason.saving",
                   {{"score", scoreText(0)},
                    {"box", asCell(rules_, saved)},
                    {"most", rules_.derived().scores[saved.box].possible.back()}});
  }
};

}  // namespace

std::string reasonText(const Words& words, const Sheet& sheet, const Reason& reason) {
  return ReasonTeller(words, sheet, reason).text();
}

Json reasonJson(const Words& words, const Sheet& sheet, const Reason& reason) {
  const ReasonTeller teller(words, sheet, reason);
  const Reason::Term* main = teller.main();
  const char* kind = reason.terms.empty() ? "forced"
                     : reason.risk        ? "risk"
                     : main == nullptr    ? "tie"
                                          : ReasonParts::termName(*main);
  Json terms = Json::array();
  for (const Reason::Term& term : reason.terms) {
    if (term.gap != 0)
      terms.push_back({{"name", ReasonParts::termName(term) +
                                    (term.namesBox() ? ':' + sheet.rules()->cellName(term.cell) : "")},
                       {"points", term.gap}});
  }
  return {{"text", teller.text()}, {"kind", kind}, {"terms", std::move(terms)}};
}

}  // namespace yatz
