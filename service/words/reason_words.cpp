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
    auto [first, second] = scores(0) && scores(1) ? ofTwoBoxes() : ofRolling(reason_.terms);
    if (pointsAhead() < kClose) first = Message("reason.close", {{"fact", first}});
    return sentence(first) + (second ? ' ' + sentence(*second) : "");
  }

 private:
  /// Facts are worded to follow a colon, and begin with a plain letter if not with a name or a figure.
  std::string sentence(const Message& what) const {
    std::string text = words_("reason.sentence", {{"fact", what}});
    if (text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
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
    if (scoreOf(1).margin >= kNextToNothing && moveOf(1).points > 0 && !scoreOf(0).earnsBonus)
      return {gainFact(0), gainFact(1)};
    return {scoringFact(lead), scoringFact(1 - lead)};
  }

  std::string needText(int need) const {
    const double usual = std::max(moveOf(0).expected, moveOf(1).expected) - sheet_.score();
    if (sheet_.turnsLeft() == 1) return words_("reason.need", {{"points", need}});
    return words_("reason.need_turns",
                  {{"points", need}, {"turns", sheet_.turnsLeft()}, {"usual", asDecimal(usual, 0)}});
  }

  /// What is at stake, and then what the move does for it.
  std::string risk(const Reason::Risk& risk) const {
    const RankedMove& best = moveOf(0);
    const RankedMove& other = moveOf(1);
    const bool isGamble = best.expected < other.expected - kEquallyGood;
    const std::string stake = risk.need > 0 ? needText(*risk.need)
                              : !isGamble   ? ""
                                            : words_(risk.isUnderdog ? "reason.behind" : "reason.ahead");
    const std::string lead = other.loss == 0 && main() != nullptr ? words_("reason.same_chance") + ' '
                             : stake.empty()                      ? ""
                                                                  : stake + ' ';
    if (other.loss == 0 && main() == nullptr) return lead + tie();
    if (other.loss == 0)
      return lead + sentence((scores(0) && scores(1) ? ofTwoBoxes() : ofRolling(reason_.terms)).first);
    const int decimals = other.loss < 0.002 ? 2 : other.loss < 0.02 ? 1 : 0;
    const auto lifts = [&](const Message& fact) {
      return lead + sentence(Message(risk.exact ? "reason.lifts" : "reason.lifts_about",
                                     {{"fact", fact},
                                      {"to", asPercent(best.value, decimals)},
                                      {"from", asPercent(other.value, decimals)}}));
    };
    if (!risk.ending) {
      const bool isWorthy = scores(0) && scores(1) && main() != nullptr &&
                            (scoreOf(0).margin > 1 || scoreOf(0).earnsBonus || scoreOf(0).isOnCourse);
      if (isWorthy) return lifts(scoringFact(0));
      if (scores(0) && scores(1))
        return lifts(
            Message("reason.saving", {{"score", scoreText(0)}, {"box", asCell(rules_, other.move.cell)}}));
      return lifts(Message("reason.slightly", {{"choice", choice()}}));
    }
    const Message hand("reason.taking_hand",
                       {{"box", asCell(rules_, best.move.cell)}, {"points", best.points}});
    const Message does("reason.does",
                       {{"choice", holdsHand() ? hand : choice()}, {"change", change(*risk.ending)}});
    return risk.isOnlyWay
               ? lead + words_("reason.only", {{"box", asCell(rules_, risk.ending->cell)}, {"fact", does}})
               : lifts(does);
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
