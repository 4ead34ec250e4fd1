// The rule of the upper bonus: points for face boxes that add up to a threshold.
#pragma once

#include "yatz/ruleset.hpp"

namespace yatz {

/// The bonus that a column's face boxes earn with this total.
inline int upperBonusFor(const UpperBonus& bonus, int total) {
  if (total < bonus.threshold) return 0;
  return bonus.points + (bonus.addExcess ? total - bonus.threshold : 0);
}

}  // namespace yatz
