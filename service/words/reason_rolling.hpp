// What to say where a move rolls on: the choice that it makes, and the endings that this changes.
#pragma once

#include "service/words/reason_scoring.hpp"

namespace yatz {

class RollingFacts : public ScoringFacts {
 public:
  using ScoringFacts::ScoringFacts;

 protected:
  /// Whether the best move takes a hand that a reroll could spoil.
  bool holdsHand() const {
    const BoxId box = moveOf(0).move.cell.box;
    return scores(0) && !scores(1) && moveOf(0).points > 0 && rules_.derived().scores[box].rollsZero &&
           !rules_.derived().upper.has(box) && reason_.mayFallShort;
  }

  Message stopping(const ReasonTerm& term) const {
    return Message("reason.does", {{"choice", Message("reason.stopping_now")}, {"change", change(term)}});
  }

  /// 0 unless the move keeps dice of one face.
  int faceKept(std::size_t side) const {
    const Move& move = moveOf(side).move;
    return move.kind == Move::Kind::keep && move.kept.size() > 0 ? alikeFace(move.kept) : 0;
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
    if (const int face = faceKept(0), other = faceKept(1);
        other > 0 && face > other && second != terms.begin() &&
        rules_.derived().faceBox[face].has(first->cell.box))
      return {opening, Message("reason.higher", {{"face", face}, {"other", other}})};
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
            Message(isWelcome(*second) ? "reason.balance" : "reason.balance_risk",
                    {{"points", asDecimal(pointsAhead(), pointsAhead() < 0.1 ? 2 : 1)}, {"what", what}})};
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
    if (partnerOf(term) && term.kind != ReasonKind::crossed)
      kind = term.kind == ReasonKind::good ? "fitting" : "awkward";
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
                             {"other", partnerOf(term).value_or("")},
                             {"least", term.least},
                             {"most", term.most},
                             {"about", asDecimal((best.chance > other.chance ? best : other).mean, 0)}})},
         {"to", asPercent(best.chance, decimals)},
         {"from", asPercent(other.chance, decimals)}});
  }

  /// A second term is told if it is at least this share of the first.
  static constexpr double kWorthTelling = 0.3;
  /// Chances that differ by less than this share explain nothing.
  static constexpr double kAlikeChances = 0.05;
};

}  // namespace yatz
