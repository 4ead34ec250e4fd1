// The rule of the upper bonus: points for face boxes that add up to a threshold.
#pragma once

#include "engine/rules/coupling.hpp"

namespace yatz {

inline constexpr int kHighestUpper = kMaxDice * kNumbers * (kNumbers - 1) / 2;

/// The bonus that a column's face boxes earn with this total.
inline int upperBonusFor(const UpperBonus& bonus, int total) {
  int points = 0;
  for (const BonusStep& step : bonus.steps) {
    if (total >= step.threshold) points = step.points + (bonus.addExcess ? total - step.threshold : 0);
  }
  return points;
}

/// The first threshold above this total, or else the highest.
inline int nextThreshold(const UpperBonus& bonus, int total) {
  int next = bonus.steps.front().threshold;
  for (const BonusStep& step : bonus.steps) next = total >= next ? step.threshold : next;
  return next;
}

/// The most that the bonus pays, leaving any excess aside.
inline int highestStep(const UpperBonus& bonus) {
  int points = 0;
  for (const BonusStep& step : bonus.steps) points = std::max(points, step.points);
  return points;
}

struct UpperBonusRule {
  static BoxSet boxes(const Ruleset& rules) { return rules.upperBonus() ? rules.derived().upper : BoxSet(); }
  static void tie(const Ruleset& rules, Ties& ties) { ties.push_back(boxes(rules)); }

  static void write(const Ruleset& rules, const ColumnState& before, BoxId /*box*/, Filling& filling) {
    const UpperBonus& bonus = *rules.upperBonus();
    const int total = before.upper + filling.points;
    filling.upperBonus = upperBonusFor(bonus, total) - upperBonusFor(bonus, before.upper);
    const int threshold = bonus.steps.front().threshold;
    filling.reachesBonus = before.upper < threshold && total >= threshold;
    filling.next.upper = std::min(total, rules.derived().topThreshold);
    filling.gain += filling.upperBonus;
  }

  static void hold(const Ruleset& rules, BoxSet held, ColumnState& mask) {
    if (held.meets(boxes(rules))) mask.upper = UINT16_MAX;
  }
  static void settle(const Ruleset& rules, BoxSet kept, ColumnState& state) {
    // Treat the bonus as already earned, so that it pays nothing more. If it is out of reach, 0 does as well.
    const int top = rules.derived().topThreshold;
    if (!kept.covers(boxes(rules))) state.upper = top <= kHighestUpper ? top : 0;
  }

  /// The lead is how far the upper total is ahead of an even pace for the bonus. There is a case for each
  /// lead from -kMostLead to kMostLead and one for a bonus earned, for each number of open face boxes.
  static constexpr int kMostLead = 20;
  static constexpr int kLeads = 2 * kMostLead + 2;

  static int cases(const Ruleset& rules) { return rules.derived().boxFaces * kLeads; }
  template <class Visit>
  static void recall(const Ruleset& rules, const ColumnState& state, const Visit& visit) {
    const BoxSet open = boxes(rules) - state.filled;
    if (open.empty()) return;
    const auto facesOf = [&](BoxSet some) {
      int sum = 0;
      for (const BoxId box : some) sum += rules.derived().faceOf[box];
      return sum;
    };
    const int threshold = rules.upperBonus()->steps.front().threshold;
    const int lead = state.upper + threshold * facesOf(open) / facesOf(boxes(rules)) - threshold;
    visit((open.size() - 1) * kLeads +
          (state.upper == threshold ? kLeads - 1 : std::clamp(lead, -kMostLead, kMostLead) + kMostLead));
  }
};

}  // namespace yatz
