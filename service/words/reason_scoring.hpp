// What to say of a move that scores.
#pragma once

#include "service/words/reason_parts.hpp"

namespace yatz {

class ScoringFacts : public ReasonParts {
 public:
  using ReasonParts::ReasonParts;

 protected:
  const ReasonTerm& scoreOf(std::size_t side) const {
    return *std::find_if(reason_.terms.begin(), reason_.terms.end(), [&](const ReasonTerm& term) {
      return term.isOfScoring() && term.sides.at(side).chance > 0;
    });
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
           term.price >= 1 &&
           term.price <= kCredible * rules_.derived().scores[term.cell.box].possible.back();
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
    const char* cause = partnerOf(term) && moveOf(side).points > 0                       ? "pair"
                        : term.pace < 0 && (term.pace < -1 || term.price > term.par + 1) ? "pace"
                        : !scored.rollsZero                                              ? "fallback"
                        : isRare                                                         ? "rare"
                                                                                         : "roll";
    return Message(
        side == 0 ? "reason.loses_less" : "reason.loses",
        {{"score", scoreText(side)},
         {"margin", marginOf(side)},
         {"cause", Message(side == 0 ? MessageKey("reason.mild", cause) : MessageKey("reason.cause", cause),
                           {{"other", partnerOf(term).value_or("")}})}});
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

  static constexpr double kNextToNothing = 0.05;
  /// A box that is worth less than this share of its points is hard to make.
  static constexpr double kRare = 0.35;
  /// A price above this share of what a box can hold owes much to its use as a fallback, and would mislead.
  static constexpr double kCredible = 0.85;
};

}  // namespace yatz
