#include "solver/explain/reason.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "engine/rules/pattern.hpp"
#include "engine/text/spans.hpp"
#include "solver/results/noise.hpp"
#include "solver/turn/endings.hpp"

namespace yatz {
namespace {

using GapTerm = Reason::Term;
using TermKind = GapTerm::Kind;

/// Counts only what one cell gets: its points, or else whether it gets at least so many.
class ScoringIn final : public Values {
 public:
  ScoringIn(Cell cell, std::optional<int> least) : cell_(cell), least_(least) {}
  void appraise(const State& /*state*/, int /*score*/, std::span<const Step> steps,
                std::span<float> worth) const override {
    for (std::size_t i = 0; i < steps.size(); ++i) {
      const int points = steps[i].cell == cell_ ? steps[i].points : 0;
      worth[i] = static_cast<float>(least_ ? static_cast<int>(points >= *least_) : points);
    }
  }
  Basis basis() const override { return Basis::solved; }

 private:
  Cell cell_;
  std::optional<int> least_;
};

double attempt(const TurnValues& turn, const ScoringIn& goal) {
  TurnValues alone(turn.game());
  alone.solve(turn.state(), 0, goal);
  return alone.start();
}

/// What prices are measured from: the worth of an ending that neither gains nor loses on its box. It is the
/// lowest of the open cells' best endings and the turn's own worth, so that no box is priced above what it
/// can hold.
double unpricedWorth(const TurnValues& turn) {
  std::map<std::pair<ColumnId, BoxId>, float> most;
  for (const Step& step : turn.steps()) {
    if (turn.game().earnsExtra(step.slot) || step.next.spare > turn.state()[0].spare) continue;
    float& known = most.try_emplace({step.cell.column, step.cell.box}, kNever).first->second;
    known = std::max(known, turn.ofSlot(step.slot));
  }
  float baseline = turn.start();
  for (const auto& [cell, worth] : most) baseline = std::min(baseline, worth);
  return baseline;
}

enum class Unit { points, chance };

/// Books every ending of two moves, as its worth above a baseline. Each move's chances add up to 1, so the
/// baseline cancels and the terms add up to the gap.
class Ledger {
 public:
  Ledger(const TurnValues& turn, const std::array<RankedMove, 2>& moves,
         const std::array<Endings, 2>& endings, Unit unit)
      : turn_(turn), rules_(turn.game().rules()), steps_(turn.steps()), unpriced_(unpricedWorth(turn)) {
    stockless_ = std::count_if(steps_.begin(), steps_.end(), [](const Step& s) { return s.next.spare == 0; });
    // A higher mean says nothing of a chance.
    hasOneBox_ = unit == Unit::points && !hasAwards(rules_) && isBySum(steps_[0].cell.box) &&
                 allOf(steps_, [&](const Step& s) { return s.cell == steps_[0].cell && !s.reachesBonus; });
    const auto scores = [&](std::size_t side) { return moves.at(side).move.kind == Move::Kind::score; };
    // A move that rolls on is measured against the one that scores, or else against the worse.
    if (!scores(0) || !scores(1)) bar_ = meanWorth(std::span(endings).subspan(scores(0) ? 0 : 1, 1), -kNever);
    // Counted from a usual miss, each hand is worth what a player gains by making it.
    if (bar_) baseline_ = scores(0) || scores(1) ? *bar_ : meanWorth(endings, *bar_ + turn_.noise());
    // Where even a miss earns the bonus, that is nothing to play for.
    for (const Step& step : steps_) {
      if (step.reachesBonus && bar_ && worth(step) < *bar_ && endings[0][step.slot] > 0) isBonusSure_ = true;
    }
    // A move that scores comes first, since the other's endings are told against it.
    for (const bool scoresNow : {true, false}) {
      for (const std::size_t side : {0, 1}) {
        if (scores(side) == scoresNow) add(side, endings.at(side), scoresNow);
      }
    }
  }

  const std::array<Reason::Placing, 2>& placings() const { return placings_; }

  std::vector<GapTerm> terms() && {
    for (GapTerm& term : terms_) {
      for (GapTerm::Side& side : term.sides) side.mean /= side.chance > 0 ? side.chance : 1;
      if (term.kind != TermKind::miss) continue;
      term.shortfall = shortfall_;
      term.fallbacks = {fallbackOf(0), fallbackOf(1)};
    }
    sortStably(terms_, [](const GapTerm& a, const GapTerm& b) { return std::abs(a.gap) > std::abs(b.gap); });
    return std::move(terms_);
  }

 private:
  double worth(const Step& step) const { return turn_.ofSlot(step.slot); }
  bool isBySum(BoxId box) const {
    return rules_.derived().upper.has(box) || !rules_.derived().scores[box].rollsZero;
  }

  /// Of the endings that are worth at most so much, had they left the stock as it is.
  double meanWorth(std::span<const Endings> moves, double most) const {
    double sum = 0;
    double chance = 0;
    for (const Endings& endings : moves) {
      for (std::size_t place = 0; place < steps_.size(); ++place) {
        if (worth(withSameStock(place)) > most) continue;
        sum += endings[steps_[place].slot] * worth(withSameStock(place));
        chance += endings[steps_[place].slot];
      }
    }
    return chance > 0 ? sum / chance : most;
  }

  void add(std::size_t side, const Endings& endings, bool scoresNow) {
    for (std::size_t place = 0; place < steps_.size(); ++place) {
      const double chance = endings[steps_[place].slot];
      if (chance == 0) continue;
      const Step& step = withSameStock(place);
      if (rules_.spareRolls())
        book(side, {TermKind::spareRolls}, chance, worth(steps_[place]) - worth(step),
             steps_[place].next.spare);
      scoresNow ? addScore(side, step) : addEnding(side, step, chance);
    }
  }

  /// The same ending, had it left the stock of rolls as it is.
  const Step& withSameStock(std::size_t place) const {
    const std::size_t stock = std::min<std::size_t>(turn_.state()[0].spare, steps_.back().next.spare);
    return steps_[place % stockless_ + stock * stockless_];
  }

  void book(std::size_t side, const GapTerm& like, double chance, double margin, int figure) {
    auto* term = firstOf(terms_, [&](const GapTerm& other) {
      return other.kind == like.kind && other.cell == like.cell && !like.isOfScoring();
    });
    if (term == nullptr) term = &terms_.emplace_back(like);
    term->gap += (side == 0 ? chance : -chance) * margin;
    term->least = std::min(term->least, figure);
    term->most = std::max(term->most, figure);
    term->sides.at(side).chance += chance;
    term->sides.at(side).worth += chance * margin;
    term->sides.at(side).mean += chance * figure;
  }

  void addEnding(std::size_t side, const Step& step, double chance) {
    const double margin = worth(step) - bar_.value();
    // Crossing a box out may beat a blunder, but is nothing to play for.
    const bool isGood = margin > turn_.noise() && (step.points > 0 || lessIsBetter(rules_, step.cell.box));
    GapTerm like = isGood ? GapTerm{TermKind::good, step.cell} : GapTerm{TermKind::miss};
    if (hasOneBox_) like = {TermKind::average, step.cell};
    if (margin < -turn_.noise()) shortfall_ += chance;
    if (step.reachesBonus && margin >= 0 && !isBonusSure_) like = {TermKind::earnsBonus};
    if (turn_.game().earnsExtra(step.slot)) like = {TermKind::extraYahtzee};
    if (like.kind == TermKind::miss) {
      GapTerm::Side& miss = misses_[{step.cell.column, step.cell.box}].at(side);
      miss.chance += chance;
      miss.mean += chance * step.points;
    }
    book(side, like, chance, worth(step) - baseline_, step.points);
  }

  /// For the best move, the cell in which its misses write most points beyond the other move's. For the other
  /// move, the cell that its misses use most often beyond the best move's.
  std::optional<GapTerm::Fallback> fallbackOf(std::size_t side) const {
    std::optional<GapTerm::Fallback> found;
    double most = 0;
    for (const auto& [cell, both] : misses_) {
      const double lead = side == 0 ? both[0].mean - both[1].mean : both[1].chance - both[0].chance;
      if (lead <= most || both.at(side).chance == 0) continue;
      most = lead;
      found = {{cell.first, cell.second}, both.at(side).chance, both.at(side).mean / both.at(side).chance};
    }
    return found;
  }

  /// The nearest points in the step's cell that would lose nothing.
  int breakEven(const Step& step) const {
    int nearest = INT_MAX / 2;
    for (const Step& other : steps_) {
      if (other.cell == step.cell && worth(other) >= unpriced_ &&
          std::abs(other.points - step.points) < std::abs(nearest - step.points))
        nearest = other.points;
    }
    return nearest;
  }

  /// What a face box gives towards the bonus if each gives its share.
  int parOf(BoxId box) const {
    const auto faceOf = [&](BoxId one) { return solePattern<pattern::Face>(rules_.boxes()[one])->face; };
    int faces = 0;
    for (const BoxId one : rules_.derived().upper) faces += faceOf(one);
    const int dice = (rules_.upperBonus()->steps.front().threshold + faces / 2) / faces;
    return faceOf(box) * std::min(dice, rules_.scoredDice());
  }

  void addScore(std::size_t side, const Step& step) {
    const Ruleset::Derived& derived = rules_.derived();
    const auto [column, box] = step.cell;
    const int multiplier = turn_.game().multiplier(column);
    const int extra = turn_.game().earnsExtra(step.slot) ? turn_.game().extraGain(step.slot) : 0;
    // Against a move that rolls on, this move's worth is the baseline, so its terms add nothing to the gap.
    const double share = bar_ ? 0 : 1;
    if (extra != 0) book(side, {TermKind::extraYahtzee}, 1, share * extra, step.points);
    const double margin = worth(step) - extra - unpriced_;
    Reason::Placing& placing = placings_.at(side);
    placing.margin = margin;
    placing.price = breakEven(step);
    placing.earnsBonus = step.reachesBonus;
    isBonusSure_ = isBonusSure_ || step.reachesBonus;
    const bool isLinked =
        derived.weight[box] != 1 || derived.pair.has(box) || derived.product.has(box) || hasAwards(rules_);
    if (isLinked) return book(side, {TermKind::linked, step.cell}, 1, share * margin, step.points);

    double& pace = placing.pace;
    if (rules_.upperBonus() && derived.upper.has(box)) {
      // A face box is priced as if filled at par. What other points do beyond themselves is the bonus's.
      placing.par = parOf(box);
      auto* atPar = firstOf(steps_, [&](const Step& other) {
        return other.cell == step.cell && other.points == placing.par && other.next.spare == step.next.spare;
      });
      if (atPar != nullptr)
        pace = worth(step) - extra - worth(*atPar) - multiplier * (step.points - placing.par);
      const int threshold = rules_.upperBonus()->steps.front().threshold;
      const ColumnState& before = turn_.state()[column];
      int atParTotal = before.upper + step.points;
      int atMost = atParTotal;
      for (const BoxId open : derived.upper - step.next.filled) {
        atParTotal += parOf(open);
        atMost += derived.scores[open].possible.back();
      }
      placing.seeksBonus =
          before.upper < threshold && atMost - step.points + derived.scores[box].possible.back() >= threshold;
      placing.forfeitsBonus = placing.seeksBonus && atMost < threshold;
      placing.surplus = atParTotal - threshold;
    }
    // What a first Yahtzee adds through later ones is no part of what its box was worth.
    auto* crossed = firstOf(steps_, [&](const Step& other) {
      return other.cell == step.cell && other.next.spare == step.next.spare;
    });
    placing.price = step.next.extras > turn_.state()[column].extras
                        ? (unpriced_ - worth(*crossed)) / multiplier
                        : step.points - (margin - pace) / multiplier;
    book(side, {TermKind::price, step.cell}, 1, share * (margin - pace), step.points);
    if (pace != 0) book(side, {TermKind::pace, step.cell}, 1, share * pace, step.points);
  }

  const TurnValues& turn_;
  const Ruleset& rules_;
  std::span<const Step> steps_;
  double unpriced_;
  /// What an ending must beat to be good; nothing if both moves score.
  std::optional<double> bar_;
  double baseline_ = 0;
  /// The steps come in blocks of this many, one for each stock of rolls.
  std::size_t stockless_ = 0;
  bool hasOneBox_ = false;
  bool isBonusSure_ = false;
  double shortfall_ = 0;
  /// Each move's misses, by the cell that they end in.
  std::map<std::pair<ColumnId, BoxId>, std::array<GapTerm::Side, 2>> misses_;
  std::array<Reason::Placing, 2> placings_;
  std::vector<GapTerm> terms_;
};

std::optional<int> pointsNeeded(const Question& question) {
  if (question.target) return *question.target - question.sheet.score();
  int most = INT_MIN;
  for (const Sheet& opponent : question.opponents) {
    if (opponent.turnsLeft() > 0) return std::nullopt;
    most = std::max(most, opponent.score());
  }
  return most + 1 - question.sheet.score();
}

Reason::Risk riskOf(const Analysis& analysis, const Question& question, const Reason& reason) {
  const TurnValues& goal = analysis.goal();
  const auto players = static_cast<double>(std::max<std::size_t>(question.opponents.size(), 1) + 1);
  Reason::Risk risk{pointsNeeded(question), reason.moves[0].value * players < 1, analysis.exact()};
  const auto scores = [](const RankedMove& ranked) { return ranked.move.kind == Move::Kind::score; };
  if ((scores(reason.moves[0]) && scores(reason.moves[1])) || reason.moves[1].loss < chanceNoise(true))
    return risk;
  // A move that leaves no chance is followed for points, since every ending is then alike to the goal.
  const auto endingsOf = [&](const RankedMove& ranked) {
    return endingsAfter(ranked.value > 0 ? goal : analysis.average(), *question.roll, ranked.move);
  };
  const std::array endings{endingsOf(reason.moves[0]), endingsOf(reason.moves[1])};
  risk.terms = Ledger(goal, reason.moves, endings, Unit::chance).terms();
  const GapTerm& most = risk.terms.front();
  risk.isOnlyWay = most.kind == TermKind::good && most.gap > 0 && allOf(goal.steps(), [&](const Step& step) {
                     return (step.cell == most.cell && step.points > 0) || goal.ofSlot(step.slot) <= 0;
                   });
  return risk;
}

}  // namespace

Reason reasonFor(const Analysis& analysis, const Question& question, const std::array<RankedMove, 2>& moves) {
  Reason reason{moves, *question.roll};
  if (moves[0].move == moves[1].move) return reason;
  const TurnValues& turn = analysis.average();
  const std::array endings{endingsAfter(turn, *question.roll, moves[0].move),
                           endingsAfter(turn, *question.roll, moves[1].move)};
  Ledger ledger(turn, moves, endings, Unit::points);
  reason.placings = ledger.placings();
  reason.terms = std::move(ledger).terms();
  for (const std::size_t side : {0, 1}) {
    const RankedMove& ranked = moves.at(side);
    if (ranked.move.kind != Move::Kind::score) continue;
    Reason::Placing& placing = reason.placings.at(side);
    placing.odds = attempt(turn, {ranked.move.cell, 1});
    placing.again = attempt(turn, {ranked.move.cell, ranked.points});
    placing.usual = attempt(turn, {ranked.move.cell, std::nullopt});
  }
  if (&analysis.goal() != &analysis.average() && moves[0].value > 0 && moves[1].value < 1)
    reason.risk = riskOf(analysis, question, reason);
  return reason;
}

}  // namespace yatz
