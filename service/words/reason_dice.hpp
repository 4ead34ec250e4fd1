// What the kept dice themselves show: a set, a stray die, or a hand that is broken up.
#pragma once

#include "engine/rules/turn_rules.hpp"
#include "engine/text/spans.hpp"
#include "service/words/reason_aims.hpp"

namespace yatz {

class DiceFacts : public Aims {
 public:
  using Aims::Aims;

 protected:
  Dice kept(std::size_t side) const { return moveOf(side).move.kept; }

  bool areKeeps() const {
    return moveOf(0).move.kind == Move::Kind::keep && moveOf(1).move.kind == Move::Kind::keep;
  }

  /// The other move's largest edge, as a share of all that speaks for the best.
  double rivalShare() const {
    double ahead = 0;
    for (const ReasonTerm& term : terms_) ahead += std::max(term.gap, 0.0);
    return edgesOf(1).empty() ? 0 : -edgesOf(1)[0]->gap / ahead;
  }

  bool hasRival() const { return rivalShare() > kWorthTelling || (isAim(terms_[0]) && terms_[0].gap < 0); }

  /// Whether a move gains its largest edge by rolling more dice, and not from those that it keeps.
  bool onlyRollsMore(std::size_t side) const {
    const AimList edges = edgesOf(side);
    if (!areKeeps() || edges.empty() || !kept(1 - side).contains(kept(side))) return false;
    const bool isLoneDie = kept(side).size() == 1 && edges[0]->namesBox() && isHand(edges[0]->cell.box);
    return isByLuck(*edges[0], side) || (isLoneDie && side == 1);
  }

  /// A cell of the face's box in which this turn may be scored.
  std::optional<Cell> faceCell(int face) const {
    for (const Cell cell : nextCells()) {
      if (rules_.derived().faceBox[face].has(cell.box)) return cell;
    }
    return std::nullopt;
  }

  bool canScoreFace(int face) const { return faceCell(face).has_value(); }

  /// The best move's aims, led by the box of the face that it keeps, which a player thinks of first.
  Value planOf() const {
    AimList aims = aimsOf(0);
    const std::optional<Cell> own = faceCell(alikeFace(kept(0)));
    const auto isOwn = [&](const ReasonTerm* aim) { return aim->namesBox() && aim->cell.box == own->box; };
    if (!own || anyOf(aims, isOwn)) return namesOf(aims);
    if (aims.size() == kMostNamed) std::erase(aims, edgesOf(0).size() > 1 ? edgesOf(0).back() : aims.back());
    return namesOf(aims, asCell(rules_, *own));
  }

  /// Whether the best move keeps a set that it wants more of, and the other keeps it with dice of other
  /// faces.
  bool addsStrays() const {
    const int face = alikeFace(kept(0));
    if (!areKeeps() || face == 0 || !kept(1).contains(kept(0))) return false;
    const Dice added = kept(1) - kept(0);
    const bool isOwnPlan = added.size() > 1 && (alikeFace(added) == 0 || added.size() > kept(0).size());
    return added.count(face) == 0 && !isOwnPlan && wantsSet(face);
  }

  /// What the dice themselves show against the other keep, if that is reason enough.
  const char* whyByDice() const {
    const int face = alikeFace(kept(0));
    const int rival = alikeFace(kept(1));
    if (!areKeeps() || face == 0 || (edgesOf(0).empty() && !canScoreFace(face))) return nullptr;
    if (kept(1).contains(kept(0))) return addsStrays() && rivalShare() < kCloseRival ? "stray" : nullptr;
    if (rival == 0 || kept(0).size() < kept(1).size()) return nullptr;
    if (canScoreFace(face) && !canScoreFace(rival) && !rules_.derived().faceBox[rival].empty())
      return "filled";
    if (kept(0).size() > kept(1).size())
      return wantsSet(face) && (rivalShare() < kCloseRival || !kept(0).contains(kept(1))) ? "fewer" : nullptr;
    return face > rival && canScoreFace(face) == canScoreFace(rival) ? "lower" : nullptr;
  }

  /// Whether the best move is mainly for its face's box, where a good roll earns the bonus.
  bool playsForBonus() const {
    const AimList edges = edgesOf(0);
    const std::optional<Cell> own = faceCell(alikeFace(kept(0)));
    const auto earns = [](const ReasonTerm* aim) { return aim->kind == ReasonKind::earnsBonus; };
    return own && rules_.columns().size() == 1 && anyOf(edges, earns) &&
           (earns(edges[0]) || (edges[0]->namesBox() && edges[0]->cell == *own));
  }

  /// A hand that could be scored now and that the best move breaks up. A mere set is too common to mention.
  std::optional<Cell> brokenHand() const {
    std::optional<Cell> best;
    for (const Cell cell : nextCells()) {
      const Box& box = rules_.boxes()[cell.box];
      if (!areKeeps() || !isHand(cell.box) || !matchesBox(box, reason_.roll.dice) ||
          matchesBox(box, kept(0)) || isOneGroup(box))
        continue;
      if (rules_.points(cell.box, reason_.roll.dice) >
          (best ? rules_.points(best->box, reason_.roll.dice) : 0))
        best = cell;
    }
    return best;
  }

  /// What the dice themselves show, where one keep is part of the other.
  std::optional<Message> diceFact(const ReasonTerm& aim) const {
    if (!areKeeps()) return std::nullopt;
    if (auto order = orderFact(aim)) return order;
    const bool addsAll = aim.namesBox() && rules_.boxes()[aim.cell.box].cases[0].add == Add::all &&
                         !lessIsBetter(rules_, aim.cell.box);
    const bool isByPoints = isInPoints() && addsAll &&
                            (!isHand(aim.cell.box) || aim.sides[0].chance <= aim.sides[1].chance * kClearly);
    const auto told = [&](const char* key, Dice dice) {
      return Message(MessageKey("reason.dice", key), {{"dice", spaced(dice)}});
    };
    if (kept(1).contains(kept(0))) return told(isByPoints ? "low" : "idle", kept(1) - kept(0));
    if (!kept(0).contains(kept(1)) || !isByPoints) return std::nullopt;
    return told("high", kept(0) - kept(1));
  }

 private:
  /// The cells in which this turn may be scored, now and after a reroll.
  std::vector<Cell> nextCells() const {
    if (reason_.roll.announced) return {*reason_.roll.announced};
    const State state = stateOf(sheet_);
    std::vector<Cell> cells;
    for (ColumnId column = 0; column < rules_.columns().size(); ++column) {
      if (takenBy(rules_.columns()[column]) != Takes::anyRoll) continue;
      for (const BoxId box : nextBoxes(rules_, rules_.columns()[column], state[column].filled))
        cells.push_back({column, box});
    }
    return cells;
  }

  static bool isOneGroup(const Box& box) {
    const auto* groups = solePattern<pattern::Groups>(box);
    return groups != nullptr && groups->sizes.size() == 1;
  }

  /// Whether the best move gains from more dice of the face that it keeps.
  bool wantsSet(int face) const {
    const AimList aims = aimsOf(0);
    return rules_.cup().plainShows(face) && anyOf(aims, [&](const ReasonTerm* aim) {
             if (!aim->namesBox() || rules_.derived().faceBox[face].has(aim->cell.box)) return true;
             return isHand(aim->cell.box) &&
                    matchesBox(rules_.boxes()[aim->cell.box], Dice().with(face, rules_.scoredDice()));
           });
  }

  /// What the other box of an ordered pair asks of this one.
  std::optional<Message> orderFact(const ReasonTerm& aim) const {
    const BoxSet pair = rules_.derived().pair;
    if (!aim.namesBox() || !pair.has(aim.cell.box)) return std::nullopt;
    const BoxId other = (pair - BoxSet::of(aim.cell.box)).top();
    const int held = sheet_.points({aim.cell.column, other}).value_or(0);
    if (held == 0) return std::nullopt;
    return Message(other == rules_.orderedPair()->high ? "reason.stay_under" : "reason.stay_over",
                   {{"box", boxOf(aim)}, {"held", held}, {"other", asBox(rules_, other)}});
  }

  /// What speaks for the other move is told above this share, and above the next it must be answered.
  static constexpr double kWorthTelling = 0.3;
  static constexpr double kCloseRival = 0.5;
};

}  // namespace yatz
