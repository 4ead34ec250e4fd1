// A turn whose parts have headings, as in a table or in JSON.
#pragma once

#include "engine/import/steps.hpp"

namespace yatz::importer {

/// A `die` is one of a roll's dice. `total` is the total so far, and `extra` an extra Yahtzee's points.
enum class Slot : std::uint8_t { none, player, game, turn, announce, die, roll, keep, final, box, column, points, extra, total, spare };

struct TurnCell {
  Slot slot = Slot::none;
  /// Which roll it is of, from 1; or 0 if it does not say.
  int roll = 0;
  std::string_view text = {};
};

/// What a heading or a key stands for: `Roll 2`, `held`, `Category`.
TurnCell turnCellHeaded(std::string_view heading);

/// Adds the cells to the turn. If they have a box or a sum, returns its mark.
std::optional<Mark> addTurnCells(Attempt& attempt, TurnBuilder& turn, std::vector<TurnCell> cells, int line);

}  // namespace yatz::importer
