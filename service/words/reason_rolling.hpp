// What to say where a move rolls on, and above all where the other one scores.
#pragma once

#include "service/words/reason_keeping.hpp"

namespace yatz {

class RollingFacts : public KeepingFacts {
 public:
  using KeepingFacts::KeepingFacts;

  Facts facts() const {
    const ReasonTerm& first = *std::max_element(terms_.begin(), terms_.end(),
                                                [](const auto& a, const auto& b) { return a.gap < b.gap; });
    if (first.kind == ReasonKind::spareRolls) return {change(first), otherPlan()};
    if (first.kind == ReasonKind::average)
      return {Message("reason.one_box", {{"box", boxOf(first)}, {"fact", change(first)}}), diceFact(first)};
    if (scores(0)) return ofStopping();
    if (scores(1)) return ofRollingOn();
    Facts facts = ofKeeping(first);
    if (const std::optional<Cell> made = brokenHand()) {
      facts.first = Message("reason.unsettled", {{"box", asCell(rules_, *made)},
                                                 {"points", rules_.points(made->box, reason_.roll.dice)},
                                                 {"fact", facts.first}});
    }
    return facts;
  }

 private:
  Facts ofStopping() const {
    const bool holdsHand = moveOf(0).points > 0 && isHand(moveOf(0).move.cell.box);
    const bool isLongShot = kClearly * hitsOf(1).chance < misses().shortfall || !isInPoints();
    return {holdsHand ? Message("reason.in_hand", {{"box", cellOf(0)}, {"points", moveOf(0).points}})
                      : bestScoreFact(),
            gamble(MessageKey("reason.reroll", edgesOf(1).empty() ? "futile"
                                               : isLongShot       ? "unlikely"
                                                                  : "costly"),
                   1)};
  }

  Facts ofRollingOn() const {
    const AimList edges = edgesOf(0);
    const Message first = !edges.empty() && (aimsOf(0).size() == 1 || misses().shortfall == 0)
                              ? change(*edges[0])
                              : merit(edges.empty() ? "safer" : "often");
    if (misses().shortfall == 0 && !rules_.spareRolls()) return {first, gamble("reason.no_risk", 0)};
    const std::optional<ReasonTerm::Fallback> usual = misses().fallbacks[0];
    const bool isHeld = usual && usual->cell == moveOf(1).move.cell && isHand(usual->cell.box) &&
                        usual->mean >= kHeld * moveOf(1).points &&
                        usual->chance >= kHeld * misses().sides[0].chance && moveOf(1).points > 0;
    if (isHeld)
      return {first, Message("reason.little_risk",
                             {{"about", pointsIn(usual->cell.box, usual->mean)}, {"fallback", cellOf(1)}})};
    if (sheet_.turnsLeft() > 1 && placing(1).margin < -1 && (edges.empty() || !improves(*edges[0])))
      return {first, otherScoreFact()};
    return {first, isInPoints() ? std::optional(gamble("reason.worth_it", 0)) : std::nullopt};
  }

  /// The odds and the stakes of rolling on, against the move that scores.
  Message gamble(MessageKey key, std::size_t side) const {
    const AimList edges = edgesOf(side);
    const ReasonTerm::Side hits = hitsOf(side);
    const ReasonTerm miss = misses();
    const auto stake = [](double worth, double chance) {
      const double points = chance > 0 ? std::abs(worth) / chance : 0;
      return asDecimal(points, points < 2.5 ? 1 : 0);
    };
    return Message(std::move(key),
                   {{"choice", choice(side)},
                    {"score", scoreText(1 - side)},
                    {"aims", edges.size() == 1 && improves(*edges[0]) ? ending(*edges[0]) : namesOf(edges)},
                    {"chance", asPercent(hits.chance, 0)},
                    {"gain", stake(hits.worth, hits.chance)},
                    {"worse", asPercent(miss.shortfall, 0)},
                    {"cost", stake(miss.sides.at(side).worth, 1 - hits.chance)},
                    {"loss", stake(miss.sides.at(side).worth, miss.shortfall)}});
  }

  std::optional<Message> otherPlan() const {
    if (edgesOf(1).empty()) return std::nullopt;
    return Message("reason.uses_rolls", {{"choice", choice(1)}, {"aims", namesOf(edgesOf(1))}});
  }

  /// A hand is as good as held if misses keep this share of its points, this often.
  static constexpr double kHeld = 0.95;
};

}  // namespace yatz
