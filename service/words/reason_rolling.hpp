// What to say where a move rolls on: what it plays for, and why the other move does less.
#pragma once

#include "engine/rules/pattern.hpp"
#include "service/words/reason_scoring.hpp"

namespace yatz {

class RollingFacts : public ScoringFacts {
 public:
  using ScoringFacts::ScoringFacts;

 protected:
  using Terms = std::span<const ReasonTerm>;

  Facts ofRolling(Terms terms, std::size_t mostAims = 3) const {
    const ReasonTerm& first = *std::max_element(terms.begin(), terms.end(),
                                                [](const auto& a, const auto& b) { return a.gap < b.gap; });
    if (first.kind == ReasonKind::spareRolls || first.kind == ReasonKind::average) {
      const Message does("reason.does", {{"choice", choice()}, {"change", change(first)}});
      if (first.kind == ReasonKind::spareRolls) return {does, rivalFact(terms, 0)};
      return {Message("reason.one_box", {{"box", boxOf(first)}, {"fact", does}}), diceFact(first)};
    }
    if (scores(0)) return ofStopping(terms);
    const std::vector<const ReasonTerm*> aims = aimsOf(terms, 0);
    if (aims.empty())
      return {Message("reason.safer", {{"choice", choice()}, {"box", boxOf(first)}}), rivalFact(terms, 0)};
    const Message does = aimFact(std::span(aims).first(std::min(aims.size(), mostAims)));
    if (scores(1)) return {does, passFact()};
    if (isHigherSet(*aims[0])) return {higherFact(), does};
    const double least = kWorthTelling * aims[0]->gap;
    if (const auto rival = rivalFact(terms, std::min(least, std::abs(terms[0].gap)))) return {does, rival};
    if (first.kind == ReasonKind::miss) return {does, Message("reason.fallback", {{"box", boxOf(first)}})};
    return {does, diceFact(*aims[0])};
  }

  /// What the best move does that the other doesn't.
  Message choice() const {
    const Move& best = moveOf(0).move;
    const Move& other = moveOf(1).move;
    if (scores(0) && !scores(1))
      return Message("reason.stopping", {{"points", moveOf(0).points}, {"box", asCell(rules_, best.cell)}});
    if (best.kind != Move::Kind::keep || other.kind == Move::Kind::announce)
      return Message("reason.choosing", {{"move", phrase(0)}, {"other", phrase(1)}});
    if (best.kept.size() == 0) return Message("reason.rolling_all");
    if (scores(1)) return Message("reason.rolling_on", {{"dice", spaced(best.kept)}});
    if (other.kept.contains(best.kept)) return Message("reason.releasing", {{"dice", spaced(best.kept)}});
    return Message(other.kept.size() == 0 ? "reason.holding" : "reason.swapping",
                   {{"dice", spaced(best.kept)}, {"other", spaced(other.kept)}});
  }

 private:
  /// The good endings that one move does most for, the largest first.
  static std::vector<const ReasonTerm*> aimsOf(Terms terms, std::size_t side) {
    constexpr double kLeastShare = 0.3;
    std::vector<const ReasonTerm*> aims;
    for (const ReasonTerm& term : terms) {
      const bool isAim = term.kind != ReasonKind::miss && term.kind < ReasonKind::spareRolls;
      if (isAim &&
          (side == 0 ? term.gap : -term.gap) > (aims.empty() ? 0 : kLeastShare * std::abs(aims[0]->gap)))
        aims.push_back(&term);
    }
    return aims;
  }

  Value nameOf(const ReasonTerm& aim) const {
    if (aim.namesBox()) return boxOf(aim);
    return aim.kind == ReasonKind::earnsBonus ? Message("reason.the_bonus")
                                              : Message("reason.the_extra", {{"box", boxOf(aim)}});
  }

  Message aimFact(std::span<const ReasonTerm* const> aims) const {
    Message does("reason.does", {{"choice", choice()}, {"change", change(*aims[0])}});
    if (aims.size() == 1) return does;
    return Message(aims.size() == 2 ? "reason.and_helps" : "reason.and_helps_both",
                   {{"fact", does}, {"second", nameOf(*aims[1])}, {"third", nameOf(*aims.back())}});
  }

  Message otherChoice() const {
    const Move& other = moveOf(1).move;
    if (other.kind != Move::Kind::keep) return Message("reason.opting", {{"move", phrase(1)}});
    return other.kept.size() == 0 ? Message("reason.rolling_all")
                                  : Message("reason.keeping", {{"dice", spaced(other.kept)}});
  }

  /// What speaks for the other move, if that comes to so much.
  std::optional<Message> rivalFact(Terms terms, double least) const {
    const auto rival = std::find_if(terms.begin(), terms.end(), [&](const ReasonTerm& term) {
      return term.gap < 0 && -term.gap >= least && (term.kind != ReasonKind::miss || &term == terms.data());
    });
    if (rival == terms.end()) return std::nullopt;
    if (rival->kind == ReasonKind::miss || rival->kind == ReasonKind::spareRolls)
      return Message(MessageKey("reason.rival", termName(*rival)),
                     {{"choice", otherChoice()}, {"points", lead()}});
    const Dice best = moveOf(0).move.kept;
    const Dice other = moveOf(1).move.kept;
    const bool keepsMore = other != best && other.contains(best);
    const std::vector<const ReasonTerm*> aims = aimsOf(terms, 0);
    const bool isRivalHand = rival->namesBox() && isHand(rival->cell.box) && other.size() > 2;
    const char* kind = keepsMore && best.size() > 0 && !isRivalHand  ? "split"
                       : !aims.empty() && aims[0]->gap > -rival->gap ? "lesser"
                                                                     : "narrow";
    return Message(MessageKey("reason.rival", kind), {{"choice", otherChoice()},
                                                      {"dice", keepsMore ? spaced(other - best) : ""},
                                                      {"box", nameOf(*rival)},
                                                      {"aim", aims.empty() ? "" : nameOf(*aims[0])},
                                                      {"points", lead()}});
  }

  Facts ofStopping(Terms terms) const {
    const std::vector<const ReasonTerm*> aims = aimsOf(terms, 1);
    const Message::Values values{{"move", phrase(1)},
                                 {"box", aims.empty() ? "" : nameOf(*aims[0])},
                                 {"chance", asPercent(aims.empty() ? 0 : aims[0]->sides[1].chance, 0)},
                                 {"worse", asPercent(reason_.shortfall, 0)}};
    const bool holdsHand = moveOf(0).points > 0 && isHand(moveOf(0).move.cell.box);
    return {holdsHand ? Message("reason.in_hand", {{"box", boxOf(scoreOf(0))}, {"points", moveOf(0).points}})
                      : scoringFact(0),
            Message(aims.empty()                                                  ? "reason.only_worse"
                    : aims[0]->namesBox() && aims[0]->cell == moveOf(0).move.cell ? "reason.seldom_higher"
                                                                                  : "reason.mostly_worse",
                    values)};
  }

  /// Why the best move passes up a score.
  Message passFact() const {
    if (reason_.shortfall == 0 && !rules_.spareRolls())
      return Message("reason.no_risk", {{"other", phrase(1)}});
    if (scoreOf(1).margin < -1) return scoringFact(1);
    return Message(sheet_.turnsLeft() == 1 ? "reason.passes_last" : "reason.passes",
                   {{"score", scoreText(1)}, {"ahead", lead()}});
  }

  /// What the dice themselves show, where two keeps differ.
  std::optional<Message> diceFact(const ReasonTerm& aim) const {
    if (moveOf(0).move.kind != Move::Kind::keep || moveOf(1).move.kind != Move::Kind::keep)
      return std::nullopt;
    const Dice best = moveOf(0).move.kept;
    const Dice other = moveOf(1).move.kept;
    const Box& box = rules_.boxes()[aim.cell.box];
    const bool addsAll =
        aim.namesBox() && box.cases[0].add == Add::all && !lessIsBetter(rules_, aim.cell.box);
    const int face = alikeFace(best);
    const int rival = alikeFace(other);
    const auto told = [&](const char* key, Dice dice) {
      return Message(MessageKey("reason.dice", key), {{"dice", spaced(dice)}, {"face", face}});
    };
    if (other.contains(best))
      return told(aim.kind == ReasonKind::average && addsAll                       ? "low"
                  : face != 0 && rival == 0 && (best.size() > 1 || isFaceBox(box)) ? "odd"
                                                                                   : "idle",
                  other - best);
    if (best.contains(other)) {
      const Dice more = best - other;
      const bool isAside =
          !isHand(aim.cell.box) || (more.size() == 1 && other.size() > 1 && alikeFace(other) != 0 &&
                                    other.count(more.sum()) == 0 && isOneGroup(box));
      if (addsAll && isAside) return told("high", more);
      return isHand(aim.cell.box) || isFaceBox(box) ? std::optional(told("fits", more)) : std::nullopt;
    }
    if (rival != 0 && isFilled(rival) && !(face != 0 && isFilled(face)))
      return Message("reason.filled",
                     {{"box", asBox(rules_, rules_.derived().faceBox[rival].top())}, {"face", rival}});
    if (face != 0 && best.size() > 1 && other.size() == 1) return told("more", other);
    return std::nullopt;
  }

  /// Whether the moves keep as many of two faces, and the best gains only from its face being higher.
  bool isHigherSet(const ReasonTerm& aim) const {
    const Dice best = moveOf(0).move.kept;
    const Dice other = moveOf(1).move.kept;
    const int rival = alikeFace(other);
    if (rival == 0 || alikeFace(best) <= rival || best.size() != other.size() || !aim.namesBox())
      return false;
    if (isFaceBox(rules_.boxes()[aim.cell.box])) return !isFilled(rival) && rules_.columns().size() == 1;
    return std::abs(aim.sides[0].chance - aim.sides[1].chance) <= kAlikeChances * aim.sides[0].chance;
  }

  Message higherFact() const {
    return Message("reason.higher",
                   {{"face", alikeFace(moveOf(0).move.kept)}, {"other", alikeFace(moveOf(1).move.kept)}});
  }

  static bool isOneGroup(const Box& box) {
    const auto* groups = solePattern<pattern::Groups>(box);
    return groups != nullptr && groups->sizes.size() == 1;
  }

  bool isFilled(int face) const {
    const BoxSet box = rules_.derived().faceBox[face];
    return !box.empty() && std::all_of(rules_.cells().begin(), rules_.cells().end(), [&](Cell cell) {
      return !box.has(cell.box) || sheet_.isFilled(cell);
    });
  }

  Message ending(const ReasonTerm& term) const {
    const char* kind = termName(term);
    const BoxSet linked = rules_.derived().pair | rules_.derived().product;
    // Where more points are not always better, no figure divides good from poor.
    if (term.kind == ReasonKind::good && !lessIsBetter(rules_, term.cell.box) && !linked.has(term.cell.box))
      kind = !isHand(term.cell.box) ? "at-least" : term.least == term.most ? "made" : "made-about";
    return Message(
        MessageKey("reason.end", kind),
        {{"box", boxOf(term)}, {"least", term.least}, {"about", asDecimal(term.sides[0].mean, 0)}});
  }

  /// What the best move does to a term in its favour: by its chances, or else by its points.
  Message change(const ReasonTerm& term) const {
    const auto& [best, other] = term.sides;
    const bool isByMean =
        term.kind == ReasonKind::average || term.kind == ReasonKind::spareRolls ||
        (term.namesBox() && best.chance <= other.chance * (1 + kAlikeChances) && term.least != term.most);
    if (isByMean) {
      const auto meanOf = [&](std::size_t side) {
        return term.kind == ReasonKind::average && scores(side) ? Value(moveOf(side).points)
                                                                : asDecimal(term.sides.at(side).mean, 1);
      };
      return Message(term.kind == ReasonKind::spareRolls ? "reason.spare"
                     : term.kind == ReasonKind::average  ? "reason.average"
                                                         : "reason.pays",
                     {{"box", boxOf(term)}, {"to", meanOf(0)}, {"from", meanOf(1)}});
    }
    const int decimals =
        asPercent(best.chance, 0) == asPercent(other.chance, 0) || best.chance < 0.05 ? 1 : 0;
    return Message(other.chance == 0 ? "reason.gives" : "reason.raises",
                   {{"ending", ending(term)},
                    {"to", asPercent(best.chance, decimals)},
                    {"from", asPercent(other.chance, decimals)}});
  }

  /// What speaks for the other move is told if it is at least this share of the best move's aim.
  static constexpr double kWorthTelling = 0.6;
  /// Chances that differ by less than this share explain nothing.
  static constexpr double kAlikeChances = 0.05;
};

}  // namespace yatz
