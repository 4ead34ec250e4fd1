// A paper scorecard typed into a spreadsheet: whole sheets, with no order of play.
#pragma once

#include "engine/record/replay.hpp"

namespace yatz {

struct PaperGame {
  Rules rules;
  /// One for each player or game.
  std::vector<std::string> names;
  std::vector<Sheet> sheets;
  /// Sums that the boxes do not give.
  std::vector<Slip> slips;
  /// What the file holds that was not read as part of the game.
  std::vector<Message> skipped = {};
};

/// Nothing if the file's bytes are no scorecard. Throws InputError, laid at "record".
std::optional<PaperGame> readPaper(std::string_view bytes, const RulesChoice& choice);

}  // namespace yatz
