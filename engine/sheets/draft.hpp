// The sheets of one game as the card has them, before they are written out and their sums checked.
#pragma once

#include "engine/sheets/card.hpp"
#include "engine/sheets/lanes.hpp"

namespace yatz {

struct DraftEntry {
  const CardSlot* slot = nullptr;
  const CardText* cell = nullptr;
  Entry entry;
  /// Whether its neighbours say something of what it is.
  bool isPlaced = true;
};

/// What the card has for one column of a sheet, or for all of them where the boxes' names say which.
struct DraftColumn {
  std::optional<ColumnId> column;
  /// In the card's order, blanks too.
  std::vector<DraftEntry> entries = {};
};

struct DraftSheet {
  std::string player;
  std::vector<DraftColumn> columns = {};
};

/// Adds the sheets to the game, with their slips, and to `faults` what can't be followed.
void writeDrafts(PaperGame& game, const std::vector<DraftSheet>& drafts, CardUse use,
                 std::vector<Slip>& faults);

/// Checks each entry that is a sum, by its name or by its figures. Returns, for each sheet, whether it has
/// its grand total. The sums of a sheet that is not `whole` go unchecked.
std::vector<bool> checkSums(PaperGame& game, const std::vector<DraftSheet>& drafts,
                            const std::vector<bool>& whole, CardUse use);

}  // namespace yatz
