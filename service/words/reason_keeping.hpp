// What to say where both moves roll on: what the best plays for, and the one respect in which the other does
// less.
#pragma once

#include "engine/text/spans.hpp"
#include "service/words/reason_dice.hpp"

namespace yatz {

class KeepingFacts : public DiceFacts {
 public:
  using DiceFacts::DiceFacts;

  /// For two moves that are equally good, and play for the same thing.
  std::optional<Message> sharedAim() const {
    const ReasonTerm* likeliest = nullptr;
    for (const ReasonTerm& term : terms_) {
      if (isAim(term) && term.sides[0].chance > (likeliest ? likeliest->sides[0].chance : 0))
        likeliest = &term;
    }
    if (likeliest == nullptr || likeliest->kind == ReasonKind::average || scores(0) || scores(1))
      return std::nullopt;
    const Value chance = asPercent(likeliest->sides[0].chance, 0);
    if (chance != asPercent(likeliest->sides[1].chance, 0)) return std::nullopt;
    return Message(
        "reason.shared",
        {{"choice", choice(0)}, {"other", choice(1)}, {"ending", ending(*likeliest)}, {"chance", chance}});
  }

  /// For two moves that differ little, each in its own way.
  std::optional<Message> tradeOff() const {
    if (scores(0) || scores(1) || edgesOf(0).empty() || !hasRival() || whyByDice() != nullptr)
      return std::nullopt;
    // A move that only rolls more dice is named second.
    const std::size_t first = onlyRollsMore(0) ? 1 : 0;
    return Message(onlyRollsMore(1 - first) ? "reason.trade_dice" : "reason.trade_off",
                   {{"choice", choice(first)},
                    {"aims", namesOf(edgesOf(first))},
                    {"other", choice(1 - first)},
                    {"others", namesOf(edgesOf(1 - first))}});
  }

 protected:
  Facts ofKeeping(const ReasonTerm& first) const {
    if (const char* why = whyByDice()) return contrast(playsForBonus() ? "earns" : "plain", why);
    if (!hasRival() && isAim(first) && (diceFact(first) || kept(0).contains(kept(1)) || edgesOf(1).empty()))
      return {change(first), diceFact(first)};
    return byEndings();
  }

  Message merit(const char* plus) const { return figured(MessageKey("reason.plus", plus), 0); }

  /// "about 24", or "30" in a box that pays nothing else.
  Value pointsIn(BoxId box, double mean) const {
    const Value points = asDecimal(mean, 0);
    const std::vector<int>& possible = rules_.derived().scores[box].possible;
    return possible.size() == 2 && std::lround(mean) == possible[1]
               ? points
               : Message("reason.about", {{"points", points}});
  }

 private:
  /// A message about one of the moves, with every figure that it may use.
  Message figured(MessageKey key, std::size_t side) const {
    const AimList edges = edgesOf(side);
    const std::optional<ReasonTerm::Fallback> miss = misses().fallbacks.at(side);
    const auto faceBox = [&](std::size_t keeper) {
      const BoxSet box = rules_.derived().faceBox[alikeFace(kept(keeper))];
      return box.empty() ? "" : asBox(rules_, box.top());
    };
    return Message(std::move(key),
                   {{"choice", choice(side)},
                    {"plan", planOf()},
                    {"aims", namesOf(aimsOf(side))},
                    {"often", asPercent(miss ? miss->chance : 0, 0)},
                    {"chance", asPercent(chanceOf(side == 0 ? aimsOf(0) : edges, side), 0)},
                    {"ending", edges.empty() ? Value("") : ending(*edges[0], side)},
                    {"aim", edges.empty() ? "" : nameOf(*edges[0])},
                    {"pay", edges.empty() ? "" : pointsIn(edges[0]->cell.box, edges[0]->sides.at(side).mean)},
                    {"fallback", miss ? asCell(rules_, miss->cell) : ""},
                    {"about", miss ? pointsIn(miss->cell.box, miss->mean) : ""},
                    {"count", rules_.dice() - kept(1).size()},
                    {"free", rules_.dice() - kept(0).size()},
                    {"face", alikeFace(kept(0))},
                    {"rival", alikeFace(kept(1))},
                    {"own", faceBox(0)},
                    {"box", faceBox(1)}});
  }

  /// The gap has three parts: how often each move ends well, by how much, and what its misses cost.
  Facts byEndings() const {
    const ReasonTerm::Side best = hitsOf(0);
    const ReasonTerm::Side other = hitsOf(1);
    const ReasonTerm miss = misses();
    const double often =
        (best.chance - other.chance) * (best.worth + other.worth) / (best.chance + other.chance);
    const double richer = best.worth - other.worth - often;
    if (edgesOf(0).empty() || miss.gap > std::max(often, richer)) return byMisses(miss);
    if (edgesOf(1).empty()) return {change(*edgesOf(0)[0]), diceFact(*edgesOf(0)[0])};
    const bool isOftener = often > richer && chanceOf(aimsOf(0), 0) > kClearly * chanceOf(edgesOf(1), 1);
    // A hand that is made and yet counts as a miss would puzzle the reader.
    if (fallsOnHand(1) && miss.fallbacks[1]->chance > other.chance) return contrast("plain", "ordinary");
    const ReasonTerm& aim = *edgesOf(0)[0];
    const ReasonTerm& rival = *edgesOf(1)[0];
    const bool isForBonus = helpsBonus(aim) && !helpsBonus(rival);
    // Chances alone would mislead where the other move's prize is much the larger.
    if (isOftener && addsStrays() && other.chance * rival.sides[1].mean > best.chance * aim.sides[0].mean)
      return contrast(isForBonus ? "bonus" : "plain", "stray");
    // One ending's chances under both moves are the easiest figures to compare.
    const bool isShared = aimsOf(0).size() == 1 && kShared * aim.sides[1].chance > aim.sides[0].chance;
    if (isOftener && isShared)
      return {change(aim), contrast("plain", edgesOf(1).size() == 1 ? "unlikely" : "seldom").second};
    if (isOftener)
      return contrast(aimsOf(0).size() > 1 ? "often"
                      : isForBonus         ? "likely_bonus"
                                           : "likely",
                      edgesOf(1).size() == 1 ? "unlikely" : "seldom");
    if (miss.gap > 0 && fallsOnHand(0)) return byMisses(miss);
    const AimList rivals = edgesOf(1);
    const bool paysMore = aim.namesBox() && rival.namesBox() && !lessIsBetter(rules_, aim.cell.box) &&
                          !lessIsBetter(rules_, rival.cell.box) && allOf(rivals, [&](const ReasonTerm* each) {
                            return aim.sides[0].mean > kFarMore * each->sides[1].mean;
                          });
    // A hand that adds little beside its points is one that later turns would often fill anyway.
    const bool canWait = isInPoints() && rivals.size() == 1 && rival.namesBox() && isHand(rival.cell.box) &&
                         2 * rival.sides[1].worth < rival.sides[1].chance * rival.sides[1].mean;
    if (canWait && rival.sides[1].chance > aim.sides[0].chance)
      return contrast(isForBonus ? "bonus" : "plain", "can_wait");
    if (addsStrays()) return contrast(isForBonus ? "bonus" : "plain", "stray");
    const bool isRarer = kFarMore * chanceOf(rivals, 1) < aim.sides[0].chance;
    const bool canFillLater = rival.namesBox() && sheet_.turnsLeft() > 1;
    if (!canFillLater && !isRarer && !paysMore) {
      const bool isLower = chanceOf(rivals, 1) < aim.sides[0].chance;
      return {change(aim), isLower ? contrast("plain", "seldom").second : diceFact(aim)};
    }
    const Facts facts = contrast(isForBonus ? "bonus" : "plain", isRarer    ? "seldom"
                                                                 : paysMore ? "pays"
                                                                            : "less");
    return {isForBonus ? facts.first : change(aim), facts.second};
  }

  Facts byMisses(const ReasonTerm& miss) const {
    const std::optional<ReasonTerm::Fallback> best = miss.fallbacks[0];
    const std::optional<ReasonTerm::Fallback> other = miss.fallbacks[1];
    const auto isAmong = [](const AimList& aims, Cell cell) {
      return anyOf(aims, [&](const ReasonTerm* aim) { return aim->namesBox() && aim->cell == cell; });
    };
    const auto holds = [&](std::size_t side) {
      return fallsOnHand(0) && matchesBox(rules_.boxes()[best->cell.box], kept(side));
    };
    const AimList aims = aimsOf(0);
    if (holds(0) && !holds(1) && !aims.empty()) return contrast("sure", "unsure");

    const char* minus =
        other && other->chance >= kOften && other->mean < 0.5 && !isAmong(edgesOf(1), other->cell) ? "crosses"
                                                                                                   : "poorer";
    if (!best || best->mean < 1) return contrast(aims.empty() ? "safer" : "safe", minus);
    if (aims.empty()) return contrast("safer_in", minus);
    if (fallsOnHand(0) && terms_[0].kind == ReasonKind::miss && best->chance > 4 * chanceOf(aims, 0))
      return contrast("usually", minus);
    if (best->chance < kOften || isAmong(aims, best->cell) || isAmong(edgesOf(1), best->cell) ||
        best->cell == faceCell(alikeFace(kept(0))))
      return contrast("safe", minus);
    return contrast(best->mean < kFewPoints ? "cheap" : "fallback", minus);
  }

  bool fallsOnHand(std::size_t side) const {
    const std::optional<ReasonTerm::Fallback> usual = misses().fallbacks.at(side);
    return usual && isHand(usual->cell.box) && usual->mean >= 1;
  }

  /// Whether an ending counts towards a bonus that good rolls in the open face boxes would still earn.
  bool helpsBonus(const ReasonTerm& aim) const {
    const Ruleset::Derived& derived = rules_.derived();
    if (!aim.namesBox() || !rules_.upperBonus() || !derived.upper.has(aim.cell.box)) return false;
    const int lacking = rules_.upperBonus()->steps.front().threshold - sheet_.upperTotal(aim.cell.column);
    int most = 0;
    for (const BoxId box : derived.upper - stateOf(sheet_)[aim.cell.column].filled)
      most += derived.scores[box].possible.back();
    return lacking > 0 && 5 * lacking <= 4 * most;
  }

  /// "Keeping A plays for X, and [plus]. Keeping B is better for Y, but [minus]."
  Facts contrast(const char* plus, const char* minus) const {
    const Message flaw = figured(MessageKey("reason.minus", minus), 1);
    const bool isObvious =
        whyByDice() != nullptr && (!hasRival() || (std::string_view(minus) == "lower" && terms_[0].gap > 0));
    const bool namesRival = !edgesOf(1).empty() && !isObvious;
    const Message second(!namesRival        ? "reason.does"
                         : onlyRollsMore(1) ? "reason.but_dice"
                                            : "reason.but",
                         {{"choice", choice(1)}, {"aims", namesOf(edgesOf(1))}, {"fact", flaw}});
    const bool isMere = onlyRollsMore(0) && std::string_view(plus) == "plain";
    return {merit(isMere ? "dice" : plus), second};
  }

  /// A prize explains a choice only if it is this many times the other.
  static constexpr double kFarMore = 1.3;
  /// A fallback of fewer points is no prize, only a cheap way out.
  static constexpr int kFewPoints = 6;
  /// A fallback that comes less often than this is not worth naming.
  static constexpr double kOften = 0.15;
  /// Both moves play for an ending if neither makes it this many times as often as the other.
  static constexpr double kShared = 4;
};

}  // namespace yatz
