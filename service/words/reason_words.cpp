#include "service/words/reason_words.hpp"

#include "engine/text/spans.hpp"
#include "service/words/reason_rolling.hpp"

namespace yatz {
namespace {

class ReasonTeller : public ScoringFacts {
 public:
  using ScoringFacts::ScoringFacts;

  std::string text() const {
    if (reason_.terms.empty()) return words_("reason.forced");
    if (reason_.risk) return risk(*reason_.risk);
    if (main() == nullptr) return tie();
    auto [first, second] = facts(reason_.terms);
    // A game that is played for a few match points needs a finer measure.
    if (pointsAhead() < std::min(0.25, 0.002 * std::abs(moveOf(0).expected))) {
      if (const auto trade = rolling(reason_.terms).tradeOff()) return sentence(*trade);
      first = Message("reason.close", {{"fact", first}});
    }
    return sentence(first) + (second ? ' ' + sentence(*second) : "");
  }

 private:
  /// Facts are worded to follow a colon, and begin with a plain letter if not with a name or a figure.
  std::string sentence(const Message& what) const {
    std::string text = words_("reason.sentence", {{"fact", what}});
    if (text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
  }

  RollingFacts rolling(std::span<const ReasonTerm> terms) const { return {words_, sheet_, reason_, terms}; }

  std::string tie() const {
    if (const auto shared = rolling(reason_.terms).sharedAim()) return sentence(*shared);
    if (const auto trade = rolling(reason_.terms).tradeOff()) return sentence(*trade);
    auto* miss = firstOf(reason_.terms, [](const ReasonTerm& term) { return term.shortfall > 0; });
    const bool isIdle = scores(0) && !scores(1) && miss == nullptr;
    return words_(isIdle ? "reason.idle_reroll" : "reason.tie", {{"move", phrase(0)}, {"other", phrase(1)}});
  }

  Facts facts(std::span<const ReasonTerm> terms) const {
    if (!scores(0) || !scores(1)) return rolling(terms).facts();
    return {main()->kind == ReasonKind::extraYahtzee
                ? Message("reason.earns_extra", {{"score", scoreText(0)}, {"box", boxOf(*main())}})
                : bestScoreFact(),
            otherScoreFact()};
  }

  Message inOne(const Facts& facts) const {
    return facts.second ? Message("reason.joined", {{"fact", facts.first}, {"more", *facts.second}})
                        : facts.first;
  }

  /// Whether the two chances are too close to matter to a player.
  bool isLevel() const { return moveOf(1).loss < std::min(0.005, 0.02 * moveOf(0).value); }

  /// What is needed, and whether that calls for risks or for care.
  std::optional<Message> stake(const Reason::Risk& risk) const {
    const bool isGamble = !isLevel() && moveOf(0).expected < moveOf(1).expected - kEquallyGood;
    if (risk.need.value_or(0) <= 0)
      return isGamble ? std::optional(Message(risk.isUnderdog ? "reason.behind" : "reason.ahead"))
                      : std::nullopt;
    const double usual = std::max(moveOf(0).expected, moveOf(1).expected) - sheet_.score();
    const double chance = moveOf(0).value;
    return Message(MessageKey("reason.need", sheet_.turnsLeft() == 1                              ? "last"
                                             : isGamble && chance < 0.4 && *risk.need > usual + 1 ? "bold"
                                             : isGamble && chance > 0.6 && *risk.need < usual - 1 ? "safe"
                                                                                                  : "even"),
                   {{"points", *risk.need}, {"turns", sheet_.turnsLeft()}, {"usual", asDecimal(usual, 0)}});
  }

  /// What is at stake, and then what the move does for it.
  std::string risk(const Reason::Risk& risk) const {
    const RankedMove& best = moveOf(0);
    const RankedMove& other = moveOf(1);
    if (other.loss == 0)
      return main() == nullptr ? tie()
                               : words_("reason.same_chance") + ' ' + sentence(inOne(facts(reason_.terms)));
    const std::optional<Message> need = stake(risk);
    if (risk.isOnlyWay && need)
      return sentence(*need) + ' ' +
             words_("reason.only",
                    {{"box", asCell(rules_, risk.terms[0].cell)}, {"fact", inOne(riskFacts(risk))}});
    const int decimals = other.loss < 0.02 ? 1 : 0;
    const Message odds(isLevel() || asPercent(best.value, decimals) == asPercent(other.value, decimals)
                           ? "reason.level"
                       : risk.exact ? "reason.lifts"
                                    : "reason.lifts_about",
                       {{"to", asPercent(best.value, decimals)}, {"from", asPercent(other.value, decimals)}});
    const auto trade = isLevel() && !risk.terms.empty() ? rolling(risk.terms).tradeOff() : std::nullopt;
    return sentence(need ? inOne({*need, odds}) : odds) + ' ' +
           sentence(trade ? *trade : inOne(riskFacts(risk)));
  }

  Facts riskFacts(const Reason::Risk& risk) const {
    if (!risk.terms.empty()) return facts(risk.terms);
    if (moveOf(1).value == 0 && scores(0) && scores(1))
      return {
          Message("reason.last_hope", {{"score", scoreText(0)}, {"box", cellOf(1)}, {"other", scoreText(1)}}),
          std::nullopt};
    if (main() != nullptr) return facts(reason_.terms);
    if (!scores(0) || !scores(1)) return {Message("reason.slightly", {{"move", phrase(0)}}), std::nullopt};
    // The move is no better in points, so it is for what the other box may yet bring.
    const BoxId saved = moveOf(1).move.cell.box;
    const Reason::Placing& box = placing(1);
    const char* why = "most";
    if (moveOf(0).points == 0 && box.odds > kClearly * placing(0).odds)
      why = rules_.derived().scores[saved].rollsZero ? "surer" : "sure";
    if (crossesHand(0) && crossesHand(1) && box.odds < placing(0).odds) why = "prize";
    if (isBonusLive(1) && !placing(0).seeksBonus) why = box.earnsBonus ? "bonus_later" : "bonus";
    return {Message(MessageKey("reason.saving", why), {{"score", scoreText(0)},
                                                       {"box", cellOf(1)},
                                                       {"odds", asPercent(box.odds, 0)},
                                                       {"fewer", asPercent(placing(0).odds, 0)},
                                                       {"most", most(1)}}),
            std::nullopt};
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
