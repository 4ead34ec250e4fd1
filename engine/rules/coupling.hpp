// A coupling is a rule that ties some boxes of a column together. It keeps a small memory in the column's
// state, and says what filling one of those boxes does to that memory and to the score. Each is a struct
// with:
//
//   boxes(rules)                         all the boxes that it acts on
//   tie(rules, ties)                     adds each set of boxes whose future can't be solved apart
//   write(rules, before, box, filling)   for one of its boxes: updates the memory, and adds to the gain
//   hold(rules, boxes, mask)             sets in `mask` every bit of memory that goes with these boxes
//   settle(rules, boxes, state)          makes it gain nothing more, unless all its boxes are among these
//
// filling.hpp lists them, and is all that the solver sees.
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

}  // namespace yatz
