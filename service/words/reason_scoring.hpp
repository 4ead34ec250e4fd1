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

  /// Whether even the best move gives something up.
  bool isSacrifice() const {
    const ReasonTerm& term = scoreOf(0);
    const bool isAtPar = term.seeksBonus && moveOf(0).points >= term.par;
    return term.margin <= -1 && !term.earnsBonus && !isAtPar && !isTop(0);
  }

  /// A loss and its cause. Two losses are given in this one form, so that they can be compared.
  Message lossFact(std::size_t side) const {
    const ReasonTerm& term = scoreOf(side);
    const int points = moveOf(side).points;
    std::string_view cause = "later";
    if (!isCredible(term)) cause = "small";
    if (!rules_.derived().scores[term.cell.box].rollsZero && (side == 1 || !isCredible(term)))
      cause = "fallback";
    if (term.pace <= -1 && term.seeksBonus) cause = "pace";
    if (term.kind == ReasonKind::linked && (points == 0 || isCredible(term)))
      cause = points > 0 ? "linked" : partnerPoints(term.cell) > 0 ? "outdone" : "barred";
    if (points > 0 && rules_.derived().pair.has(term.cell.box) && isCredible(term))
      cause = term.cell.box == rules_.orderedPair()->high ? "above" : "below";
    if (points == 0 && isHand(term.cell.box))
      cause = side == 1 && !scores(0) && term.odds < kRare ? "rare" : "odds";
    // The others say what the move costs, which would only argue against the best one.
    const bool softens =
        cause == "odds" || cause == "small" || cause == "fallback" || cause == "barred" || cause == "outdone";
    if (side == 0 && !softens) return Message("reason.least_harm", {{"score", scoreText(0)}});
    return Message(
        side == 0 ? "reason.loses_less" : "reason.loses",
        {{"score", scoreText(side)},
         {"ahead", lead()},
         {"cause",
          told(side == 0 ? MessageKey("reason.mild", cause) : MessageKey("reason.cause", cause), side)}});
  }

  Message scoringFact(std::size_t side) const {
    const char* kind = side == 0 ? whyBest() : whyWorse();
    return kind == nullptr ? lossFact(side) : told(MessageKey("reason.score", kind), side);
  }

 private:
  bool keepsPace(std::size_t side) const {
    return scoreOf(side).isOnCourse && moveOf(side).points >= scoreOf(side).par;
  }

  /// What the other box of an ordered pair holds, or 0.
  int partnerPoints(Cell cell) const {
    const BoxSet pair = rules_.derived().pair;
    return pair.has(cell.box) ? sheet_.points({cell.column, (pair - BoxSet::of(cell.box)).top()}).value_or(0)
                              : 0;
  }

  bool isTop(std::size_t side) const {
    const BoxId box = scoreOf(side).cell.box;
    const bool isLow =
        lessIsBetter(rules_, box) || (rules_.orderedPair() && rules_.orderedPair()->low == box);
    return !isLow && moveOf(side).points > 0 &&
           moveOf(side).points >= kCredible * rules_.derived().scores[box].possible.back();
  }

  bool isCredible(const ReasonTerm& term) const {
    return term.price >= 1 &&
           term.price <= kCredible * rules_.derived().scores[term.cell.box].possible.back();
  }

  /// A price tells the whole story only where the bonus takes no large part.
  bool isPriced(std::size_t side) const {
    const ReasonTerm& term = scoreOf(side);
    return term.kind != ReasonKind::linked && term.pace > -1 && isCredible(term) &&
           std::lround(term.price) != moveOf(side).points;
  }

  /// Null for a plain loss.
  const char* whyBest() const {
    const ReasonTerm& term = scoreOf(0);
    const int points = moveOf(0).points;
    if (term.earnsBonus) return "earns";
    if (keepsPace(0)) return points > term.par ? "ahead" : "on_course";
    if (isTop(0) && !(isHand(term.cell.box) && term.odds < kHard)) return "top";
    if (isSacrifice()) return nullptr;
    if (term.margin <= -1) return "par";
    if (points == 0) return "free";
    if (isHand(term.cell.box) && term.odds < kHard) return "made";
    if (term.margin < kNextToNothing) return "fair";
    if (term.pace >= 1) return "helps";
    if (isPriced(0)) return "beats";
    return term.price < 1 && term.kind != ReasonKind::linked ? "all_gain" : "good";
  }

  const char* whyWorse() const {
    const ReasonTerm& term = scoreOf(1);
    const int points = moveOf(1).points;
    if (points == 0) return term.margin > -kNextToNothing ? "later" : nullptr;
    if (isTop(1) && term.odds >= kHard) return "top_waits";
    if (term.margin >= kNextToNothing && scores(0))
      return isPriced(1) && term.pace < 1 && term.price >= kCredible * points ? "lesser" : "waits";
    if (term.margin > -kNextToNothing) return "fair_only";
    return isPriced(1) && term.price > points ? "cheap" : nullptr;
  }

  Message told(MessageKey key, std::size_t side) const {
    const ReasonTerm& term = scoreOf(side);
    const int points = moveOf(side).points;
    const BoxSet partner = rules_.derived().pair - BoxSet::of(term.cell.box);
    return Message(std::move(key), {{"score", scoreText(side)},
                                    {"other", partner.empty() ? "" : asBox(rules_, partner.top())},
                                    {"points", points},
                                    {"held", partnerPoints(term.cell)},
                                    {"box", asCell(rules_, term.cell)},
                                    {"off", std::abs(term.par - points)},
                                    {"price", asDecimal(term.price, 0)},
                                    {"odds", asPercent(term.odds, 0)},
                                    {"par", term.par},
                                    {"most", rules_.derived().scores[term.cell.box].possible.back()}});
  }

  static constexpr double kNextToNothing = 0.5;
  /// A box that a turn makes less often than this is worth taking when it comes.
  static constexpr double kHard = 0.65;
  static constexpr double kRare = 0.1;
  /// A price above this share of what a box can hold owes much to its use as a fallback, and would mislead.
  static constexpr double kCredible = 0.8;
};

}  // namespace yatz
