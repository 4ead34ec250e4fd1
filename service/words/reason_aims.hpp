// What a move that rolls on plays for, and how to name that.
#pragma once

#include "engine/rules/pattern.hpp"
#include "engine/text/spans.hpp"
#include "service/words/reason_scoring.hpp"

namespace yatz {

class Aims : public ScoringFacts {
 public:
  /// `terms` are the reason's own, or those of its risk.
  Aims(const Words& words, const Sheet& sheet, const Reason& reason, std::span<const ReasonTerm> terms)
      : ScoringFacts(words, sheet, reason), terms_(terms) {}

 protected:
  using AimList = std::vector<const ReasonTerm*>;

  bool isInPoints() const { return terms_.data() == reason_.terms.data(); }
  static bool isAim(const ReasonTerm& term) {
    return term.kind != ReasonKind::miss && term.kind < ReasonKind::spareRolls;
  }
  static double gain(const ReasonTerm& term, std::size_t side) { return side == 0 ? term.gap : -term.gap; }

  /// Whether an ending has nothing to do with the dice that the move keeps.
  bool isByLuck(const ReasonTerm& term, std::size_t side) const {
    const Dice kept = moveOf(side).move.kept;
    if (!term.namesBox() || kept.size() == 0) return false;
    if (const int face = rules_.derived().faceOf[term.cell.box]; face != 0) return kept.count(face) == 0;
    const auto& hands = latticeOf(rules_).hands();
    return !anyOf(hands, [&](Dice hand) {
      return hand.contains(kept) && matchesBox(rules_.boxes()[term.cell.box], hand);
    });
  }

  /// The endings that one move does most for beyond the other, the largest first.
  AimList edgesOf(std::size_t side) const {
    AimList edges;
    for (const ReasonTerm& term : terms_) {
      const double least = edges.empty() ? 0 : kLeastShare * gain(*edges[0], side);
      const bool isNamed = edges.empty() || (edges.size() < kMostNamed && !isByLuck(term, side));
      if (isAim(term) && gain(term, side) > least && isNamed) edges.push_back(&term);
    }
    return edges;
  }

  /// Those, and what else the move often makes, the likeliest first: a long shot alone would not be believed.
  AimList aimsOf(std::size_t side) const {
    AimList aims = edgesOf(side);
    const auto chance = [&](const ReasonTerm* term) { return term->sides.at(side).chance; };
    const ReasonTerm* likeliest = nullptr;
    for (const ReasonTerm& term : terms_) {
      if (isAim(term) && gain(term, side) >= 0 && !isByLuck(term, side) &&
          chance(&term) > (likeliest ? chance(likeliest) : 0))
        likeliest = &term;
    }
    if (likeliest != nullptr && std::find(aims.begin(), aims.end(), likeliest) == aims.end()) {
      if (aims.size() == kMostNamed) aims.pop_back();
      aims.push_back(likeliest);
    }
    sortStably(aims, [&](auto* a, auto* b) { return chance(a) > chance(b); });
    return aims;
  }

  static double chanceOf(const AimList& aims, std::size_t side) {
    double chance = 0;
    for (const ReasonTerm* aim : aims) chance += aim->sides.at(side).chance;
    return chance;
  }

  /// All of a move's good endings together.
  ReasonTerm::Side hitsOf(std::size_t side) const {
    ReasonTerm::Side all;
    for (const ReasonTerm& term : terms_) {
      if (!isAim(term)) continue;
      all.chance += term.sides.at(side).chance;
      all.worth += term.sides.at(side).worth;
    }
    return all;
  }

  ReasonTerm misses() const {
    auto* found = firstOf(terms_, [](const ReasonTerm& term) { return term.kind == ReasonKind::miss; });
    return found == nullptr ? ReasonTerm{ReasonKind::miss} : *found;
  }

  /// Whether an ending is in the box where one of the moves already scores.
  bool improves(const ReasonTerm& aim) const {
    const RankedMove& stop = moveOf(scores(0) ? 0 : 1);
    return aim.namesBox() && stop.move.kind == Move::Kind::score && stop.move.cell == aim.cell &&
           stop.points > 0;
  }

  Value nameOf(const ReasonTerm& aim) const {
    if (aim.namesBox()) return boxOf(aim);
    return aim.kind == ReasonKind::earnsBonus ? Message("reason.the_bonus") : ending(aim);
  }

  /// "A", "A or B", "A, B or C". `first` goes before the aims.
  Value namesOf(const AimList& aims, const std::optional<Value>& first = std::nullopt) const {
    std::vector<Value> names;
    if (first) names.push_back(*first);
    for (const ReasonTerm* aim : aims) names.push_back(nameOf(*aim));
    if (names.size() < 2) return names.empty() ? Value("") : names[0];
    return Message(names.size() == 2 ? "reason.two" : "reason.three",
                   {{"first", names[0]}, {"middle", names[1]}, {"last", names.back()}});
  }

  /// A move that rolls on, as the subject of a sentence.
  Message choice(std::size_t side) const {
    const Move& move = moveOf(side).move;
    const Move& other = moveOf(1 - side).move;
    if (scores(side)) return scoreText(side);
    if (move.kind != Move::Kind::keep) return Message("reason.opting", {{"move", phrase(side)}});
    if (move.kept.size() == 0) return Message("reason.rolling_all");
    const bool isPart = other.kind == Move::Kind::keep && other.kept.contains(move.kept);
    return Message(isPart ? "reason.keeping_only" : "reason.keeping", {{"dice", spaced(move.kept)}});
  }

  /// "making Full house for 25", "12 or more in Fours".
  Message ending(const ReasonTerm& term, std::size_t side = 0) const {
    const char* kind = termName(term);
    const BoxSet linked = rules_.derived().pair | rules_.derived().product;
    // Where more points are not always better, no figure divides good from poor.
    if (term.kind == ReasonKind::good && !lessIsBetter(rules_, term.cell.box) && !linked.has(term.cell.box))
      kind = !isHand(term.cell.box) ? "at-least" : term.least == term.most ? "made" : "made-about";
    return Message(MessageKey("reason.end", improves(term) ? "better" : kind),
                   {{"box", boxOf(term)},
                    {"least", term.least},
                    {"extra", rules_.extraYahtzee() ? rules_.extraYahtzee()->points : 0},
                    {"about", asDecimal(term.sides.at(side).mean, 0)}});
  }

  /// What the best move does to a term in its favour: by its chances, or else by its points.
  Message change(const ReasonTerm& term) const {
    const ReasonTerm::Side& best = term.sides[0];
    const ReasonTerm::Side& other = term.sides[1];
    const bool isByMean = !isAim(term) || term.kind == ReasonKind::average ||
                          (term.namesBox() && best.chance <= other.chance * kClearly &&
                           best.mean > other.mean + 0.1 && !lessIsBetter(rules_, term.cell.box));
    const bool isFine = asPercent(best.chance, 0) == asPercent(other.chance, 0) || best.chance < 0.05;
    const auto figure = [&](std::size_t side) {
      if (!isByMean) return asPercent(term.sides.at(side).chance, isFine ? 1 : 0);
      return term.kind == ReasonKind::average && scores(side)
                 ? Value(moveOf(side).points)
                 : asDecimal(term.sides.at(side).mean,
                             term.kind == ReasonKind::good && best.mean > other.mean + 2 ? 0 : 1);
    };
    return Message(term.kind == ReasonKind::spareRolls ? "reason.spare"
                   : term.kind == ReasonKind::average  ? "reason.average"
                   : isByMean                          ? "reason.pays"
                   : other.chance == 0                 ? "reason.gives"
                                                       : "reason.raises",
                   {{"choice", choice(0)},
                    {"other", choice(1)},
                    {"box", boxOf(term)},
                    {"ending", isByMean ? Value("") : ending(term)},
                    {"to", figure(0)},
                    {"from", figure(1)}});
  }

  static constexpr std::size_t kMostNamed = 3;

  std::span<const ReasonTerm> terms_;

 private:
  /// An ending is named if it counts for at least this share of the one that counts most.
  static constexpr double kLeastShare = 0.3;
};

}  // namespace yatz
