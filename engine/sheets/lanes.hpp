// Which lanes of a block hold players' points, judged by what they hold as well as by their headings.
#pragma once

#include "engine/notation/slip.hpp"
#include "engine/sheets/block.hpp"

namespace yatz {

struct PlayerLane {
  /// Its place in the block.
  std::size_t index = 0;
  /// One for each slot of the block.
  std::vector<Entry> entries;
  std::string player = {};
  /// The same for all lanes of one game; empty if the file does not say.
  std::string game = {};
  /// Nothing on a sheet of several columns whose boxes' names say which.
  std::optional<ColumnId> column = std::nullopt;
};

/// Tells `reading` of the others. Throws InputError for a lane that can be read in two ways.
std::vector<PlayerLane> playerLanes(const Ruleset& rules, const CardBlock& block, Reading& reading);

/// Gives those lanes their players, games and columns, from the block's captions.
void nameLanes(const Ruleset& rules, const CardBlock& block, std::vector<PlayerLane>& lanes,
               Reading& reading);

}  // namespace yatz
