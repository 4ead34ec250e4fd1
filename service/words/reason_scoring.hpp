// What to say of a move that scores.
#pragma once

#include "engine/rules/columns.hpp"
#include "engine/rules/state.hpp"
#include "service/words/reason_parts.hpp"

namespace yatz {

class ScoringFacts : public ReasonParts {
 public:
  using ReasonParts::ReasonParts;

 protected:
  const Reason::Placing& placing(std::size_t side) const { return reason_.placings.at(side); }

  Message scoreText(std::size_t side) const {
    return Message(points(side) == 0 ? "reason.crossing" : "reason.scoring",
                   {{"points", points(side)}, {"box", cellOf(side)}});
  }

  bool crossesHand(std::size_t side) const {
    return scores(side) && points(side) == 0 && isHand(boxId(side));
  }

  /// What the move's box can hold at most, on this sheet.
  int most(std::size_t side) const {
    const int top = rules_.derived().scores[boxId(side)].possible.back();
    const bool isCapped =
        isInPair(side) && rules_.orderedPair()->low == boxId(side) && partnerPoints(side) > 0;
    return isCapped ? std::min(top, *partnerPoints(side) - 1) : top;
  }

  /// Whether the move's box counts towards a bonus that is not yet a long shot.
  bool isBonusLive(std::size_t side) const {
    const Reason::Placing& box = placing(side);
    return box.seeksBonus && box.surplus + std::max(box.par - points(side), 0) >= -kBonusLeeway;
  }

  /// Whether even the best move gives something up.
  bool isSacrifice() const {
    const Reason::Placing& box = placing(0);
    const bool isLow = crowdsPartner(0) || points(0) < (fallsBehind(0) ? box.par : kNearly * worthLater(0));
    if (lessIsBetter(rules_, boxId(0))) return box.margin <= -1 && shortOfWorth(0) > 0;
    return points(0) == 0 || (box.margin <= -1 && !box.earnsBonus && !isTop(0) && isLow);
  }

  Message bestScoreFact() const {
    if (!isSacrifice()) return told(MessageKey("reason.score", whyBest()), 0);
    const bool isTooHigh = crowdsPartner(0) || lessIsBetter(rules_, boxId(0));
    const MessageKey cause = isTooHigh ? MessageKey("reason.cause", crowdsPartner(0) ? "below" : "linked")
                                       : MessageKey("reason.mild", whyMild());
    return Message("reason.least_harm", {{"score", scoreText(0)}, {"cause", told(cause, 0)}});
  }

  Message otherScoreFact() const {
    const std::string_view cause = whyWorse();
    const bool isLesserEvil = scores(0) && isSacrifice();
    if (scores(0) && !isLesserEvil && points(1) == 0 && !isDead(1)) return told("reason.needless", 1);
    if (cause == "cheap" && points(1) > 0 && !isLesserEvil) return told("reason.too_cheap", 1);
    return Message(isLesserEvil ? "reason.loses_more" : "reason.loses",
                   {{"score", scoreText(1)}, {"cause", told(MessageKey("reason.cause", cause), 1)}});
  }

 private:
  int points(std::size_t side) const { return moveOf(side).points; }
  BoxId boxId(std::size_t side) const { return moveOf(side).move.cell.box; }

  /// The other box of an ordered pair, or else the box that this one must come after.
  std::optional<BoxId> partner(std::size_t side) const {
    const Ruleset::Derived& derived = rules_.derived();
    if (derived.pair.has(boxId(side))) return (derived.pair - BoxSet::of(boxId(side))).top();
    for (const Gate& gate : derived.gates) {
      if (gate.behind.has(boxId(side))) return gate.box;
    }
    return std::nullopt;
  }

  std::optional<int> partnerPoints(std::size_t side) const {
    return partner(side) ? sheet_.points({moveOf(side).move.cell.column, *partner(side)}) : std::nullopt;
  }

  bool isInPair(std::size_t side) const { return rules_.derived().pair.has(boxId(side)); }
  bool isGated(std::size_t side) const { return partner(side) && !isInPair(side) && placing(side).odds == 0; }

  /// Whether the box can never score, since the one that it comes after was crossed out.
  bool isDead(std::size_t side) const { return !isInPair(side) && partnerPoints(side) == 0; }

  bool isTop(std::size_t side) const {
    const bool isLow = lessIsBetter(rules_, boxId(side)) ||
                       (rules_.orderedPair() && rules_.orderedPair()->low == boxId(side));
    return !isLow && points(side) > 0 && points(side) >= kCredible * most(side);
  }

  /// What a player would expect from the box later.
  double worthLater(std::size_t side) const {
    const Reason::Placing& box = placing(side);
    const bool isCredible = box.price >= 1 && box.price <= kCredible * most(side);
    const bool isPlain = rules_.derived().upper.has(boxId(side)) || (isInPair(side) && partnerPoints(side));
    return (isCredible && !isPlain) || lessIsBetter(rules_, boxId(side)) ? box.price : box.usual;
  }

  /// In whole points, as they are shown.
  long shortOfWorth(std::size_t side) const {
    return (std::lround(worthLater(side)) - points(side)) * (lessIsBetter(rules_, boxId(side)) ? -1 : 1);
  }

  /// Whether the low box of an ordered pair takes so much that the high one will be hard to fill.
  bool crowdsPartner(std::size_t side) const {
    return isInPair(side) && rules_.orderedPair()->low == boxId(side) && !partnerPoints(side) &&
           shortOfWorth(side) < -1;
  }

  bool fallsBehind(std::size_t side) const { return placing(side).seeksBonus && placing(side).pace <= -1; }

  /// The chance of scoring in the box if every later turn is played for it.
  double chanceEver(std::size_t side) const {
    return 1 - std::pow(1 - placing(side).odds, sheet_.turnsLeft() - 1);
  }

  /// How many open boxes an ordered column can't reach until this one is filled.
  int heldUp(std::size_t side) const {
    const Cell cell = moveOf(side).move.cell;
    const auto next = [&](BoxSet done) { return nextBoxes(rules_, rules_.columns()[cell.column], done); };
    const BoxSet filled = stateOf(sheet_)[cell.column].filled;
    BoxSet reached = BoxSet::of(cell.box);
    for (BoxSet more; !(more = next(filled | reached) - next(filled)).empty();) reached = reached | more;
    return reached.size() - 1;
  }

  const char* whyBest() const {
    const Reason::Placing& box = placing(0);
    if (lessIsBetter(rules_, boxId(0))) return box.margin >= 1 ? "good" : "fair";
    if (box.earnsBonus) return "earns";
    if (box.isOnCourse() && points(0) >= box.par) return box.surplus > 0 ? "ahead" : "on_course";
    if ((isHand(boxId(0)) || partnerPoints(0) > 0) && (box.again < 0.5 || box.odds < kHard) &&
        shortOfWorth(0) <= 0)
      return "made";
    if (isTop(0) && points(0) == most(0)) return "top";
    if (box.seeksBonus && points(0) > box.par) return "catches_up";
    if (fallsBehind(0)) return "near_par";
    if (shortOfWorth(0) < 0) return "beats";
    return isTop(0) || (box.seeksBonus && points(0) == box.par) ? "good" : "fair";
  }

  const char* whyMild() const {
    if (isGated(0)) return "gated";
    if (crossesHand(0) && heldUp(0) > 1) return "blocks";
    if (crossesHand(0)) return sheet_.turnsLeft() > 2 ? "odds" : "odds_late";
    if (points(0) == 0 && isInPair(0) && partnerPoints(0) > 0) return "outdone";
    if (most(0) <= kSmallBox) return "small";
    if (placing(0).isOnCourse()) return "spare";
    if (fallsBehind(0) && !placing(0).forfeitsBonus && points(0) > 0) return "pace";
    const bool isHopeless =
        placing(0).seeksBonus && !fallsBehind(0) && !fallsBehind(1) && placing(0).par - points(0) > 2;
    if (isHopeless) return "hopeless";
    return points(0) > 0 && shortOfWorth(0) > 0 ? "later" : "usual";
  }

  const char* whyWorse() const {
    const Reason::Placing& box = placing(1);
    const bool takesAnyDice = !rules_.derived().scores[boxId(1)].rollsZero && !partner(1);
    if (isDead(1)) return "dump";
    if (isGated(1)) return "gated";
    if (crossesHand(1)) {
      const bool isAlike = crossesHand(0) && !isGated(0);
      if (isAlike && heldUp(0) > 1 && boxId(0) == boxId(1) && heldUp(1) < heldUp(0)) return "blocks_fewer";
      if (isAlike && box.odds > kClearly * placing(0).odds) return "easier";
      if (isAlike && most(1) > most(0)) return "richer";
      return chanceEver(1) > kLikely ? "likely" : "open";
    }
    if (points(1) == 0 && isInPair(1) && partnerPoints(1) > 0) return "outdone";
    if (box.earnsBonus) return "bonus_waits";
    if (scores(0) && boxId(0) == boxId(1) && heldUp(1) < heldUp(0)) return "blocks_fewer";
    if (lessIsBetter(rules_, boxId(1))) return shortOfWorth(1) > 0 ? "linked" : "waits";
    const int fewer = scores(0) && !lessIsBetter(rules_, boxId(0)) ? points(0) - points(1) : 0;
    if (fewer >= kFarFewer) return "far_fewer";
    if (fallsBehind(1) && (!scores(0) || box.pace < placing(0).pace))
      return box.forfeitsBonus ? "forfeits" : points(1) == 0 ? "par" : "pace";
    if (crowdsPartner(1)) return "below";
    if (isInPair(1) && rules_.orderedPair()->high == boxId(1) && !partnerPoints(1) && shortOfWorth(1) > 0)
      return "above";
    if (scores(0) && isSacrifice() && 2 * most(1) <= most(0) && most(1) <= 2 * kSmallBox && !isGated(0))
      return "dump";
    if (points(1) < kCheap * worthLater(1) && shortOfWorth(1) > 0)
      return takesAnyDice ? "fallback_cheap" : "cheap";
    if (takesAnyDice) return "fallback";
    const auto& faceOf = rules_.derived().faceOf;
    if (scores(0) && faceOf[boxId(0)] != 0 && faceOf[boxId(1)] > faceOf[boxId(0)]) return "higher";
    if (!scores(0) || isSacrifice()) return "waits";
    if (isBonusLive(0) && !placing(0).forfeitsBonus && !rules_.derived().upper.has(boxId(1)))
      return "no_bonus";
    if (fewer > 0 && kClearly * points(1) < points(0) && box.odds > placing(0).odds) return "fewer";
    return box.again > kClearly * placing(0).again ? "common" : "waits";
  }

  Message told(MessageKey key, std::size_t side) const {
    const Reason::Placing& box = placing(side);
    return Message(std::move(key), {{"score", scoreText(side)},
                                    {"box", cellOf(side)},
                                    {"points", points(side)},
                                    {"most", most(side)},
                                    {"price", asDecimal(worthLater(side), 0)},
                                    {"par", box.par},
                                    {"under", shortOfWorth(side)},
                                    {"behind", heldUp(side)},
                                    {"surplus", box.surplus},
                                    {"off", std::abs(box.par - points(side))},
                                    {"odds", asPercent(box.odds, 0)},

                                    {"count", sheet_.turnsLeft() - 1},
                                    {"ever", asPercent(chanceEver(side), 0)},
                                    {"short", asPercent(1 - box.again, 0)},
                                    {"fewer", points(0) - points(1)},
                                    {"other", partner(side) ? asBox(rules_, *partner(side)) : ""},
                                    {"held", partnerPoints(side).value_or(0)}});
  }

  /// A box that a turn makes less often than this is worth taking when it comes.
  static constexpr double kHard = 0.65;
  /// Shares of what a box is worth later: a score below the first is poor, and below the second too cheap.
  static constexpr double kNearly = 0.85;
  static constexpr double kCheap = 0.92;
  static constexpr double kLikely = 0.85;
  /// A price above this share of what a box can hold owes much to its use as a fallback, and would mislead.
  static constexpr double kCredible = 0.8;
  /// A box that can't hold more than this is cheap to spoil, whatever else is true of it.
  static constexpr int kSmallBox = 6;
  /// Face boxes that are more than this below par seldom make it up.
  static constexpr int kBonusLeeway = 10;
  /// A score this far below the best needs no other cause.
  static constexpr int kFarFewer = 25;
};

}  // namespace yatz
