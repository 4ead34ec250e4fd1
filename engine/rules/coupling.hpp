// A coupling is a rule that ties some boxes of a column together. It keeps a small memory in the column's
// state, and says what filling one of those boxes does to that memory and to the score. Each is a struct
// with:
//
//   boxes(rules)                         all the boxes that it acts on
//   tie(rules, ties)                     adds each set of boxes whose future can't be solved apart
//   write(rules, before, box, filling)   for one of its boxes: updates the memory, and adds to the gain
//   hold(rules, boxes, mask)             sets in `mask` every bit of memory that goes with these boxes
//   settle(rules, boxes, state)          makes it gain nothing more, unless all its boxes are among these
//   cases(rules)                         how many cases of its memory an estimate tells apart
//   recall(rules, state, visit)          calls `visit(number)` for each case that holds, ascending
//
// filling.hpp lists them, and is all that the solver sees. Two rules look across the columns too: see
// `acrossColumns` in extra_yahtzee.hpp, and awards.hpp.
#pragma once

#include "engine/rules/state.hpp"

namespace yatz {

/// What filling one box does to its column, before the column's multiplier.
struct Filling {
  ColumnState next;
  int points = 0;  // as written in the box
  int upperBonus = 0;
  bool reachesBonus = false;
  int gain = 0;  // the change in the column's total
};

using Ties = std::vector<BoxSet>;

/// For `cases` and `recall`: a box's lowest scores each get a rank, and all higher ones share the last rank.
inline constexpr int kRanks = 32;

inline int rankIn(const Ruleset& rules, BoxId box, int points) {
  const std::vector<int>& possible = rules.derived().scores[box].possible;
  const auto rank = std::lower_bound(possible.begin(), possible.end(), points) - possible.begin();
  return std::min(static_cast<int>(rank), kRanks - 1);
}

}  // namespace yatz
