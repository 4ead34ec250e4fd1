// A scorecard: whole sheets, with no order of play. block.hpp says how it is read.
#pragma once

#include "engine/notation/slip.hpp"
#include "yatz/sheet.hpp"

namespace yatz {

struct PaperGame {
  Rules rules;
  /// One for each player, or for each game where games stand side by side.
  std::vector<std::string> names = {};
  /// With the points as written.
  std::vector<Sheet> sheets = {};
  std::vector<Slip> slips = {};
  Reading reading = {};
};

/// What a card is read for.
enum class CardUse {
  review,
  /// The game is still going on, so a blank is an open box, and a sum of 0 is not filled in yet.
  advice
};

/// The games of decoded text, be it a table or JSON. Nothing if it is no scorecard. Throws InputError.
std::optional<std::vector<PaperGame>> readCard(const Rules& rules, std::string_view text, CardUse use);

/// Whether separators part the text into cells, of which some hold a box's name and nothing else.
bool isSplitCard(const Ruleset& rules, std::string_view text);

bool looksLikeJson(std::string_view text);

}  // namespace yatz
