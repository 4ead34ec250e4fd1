// A scorecard, whichever way its file lays it out. It is read in four steps:
//
// 1. rows.cpp turns text into rows of cells.
// 2. layout.cpp and down.cpp cut rows into blocks around the boxes' names; json_blocks.cpp does so for JSON.
// 3. lanes.cpp judges which lanes of a block are players', and captions.cpp whose.
// 4. card.cpp deals them out to sheets and games, draft.cpp writes those, and sums.cpp checks their sums.
#pragma once

#include "engine/notation/entry.hpp"
#include "engine/notation/slip.hpp"
#include "engine/sheets/label.hpp"
#include "engine/text/csv.hpp"
#include "engine/text/json.hpp"

namespace yatz {

struct CardText {
  std::string text;
  int line = 0;
};

/// A label, and what each lane has under it. A lane is a column where the boxes run down, and otherwise a
/// row.
struct CardSlot {
  CardText label;
  Meaning meaning = {};
  std::vector<CardText> cells = {};
};

/// Boxes that are named once each, with what stands among them.
struct CardBlock {
  /// Which way the boxes' names run. `keyed` rows run down, and each says whose it is. In a `tree`, what
  /// stands beside a field says nothing of it.
  enum class Layout { down, keyed, across, tree };

  Layout layout = Layout::down;
  std::size_t lanes = 0;
  /// How many of them stand before the boxes' names.
  std::size_t leading = 0;
  /// What heads the lanes, the nearest to the boxes first: names, games, dates.
  std::vector<CardSlot> captions = {};
  /// The boxes and sums, and whatever else holds figures.
  std::vector<CardSlot> slots = {};
  /// The nearest line above that heads no lane.
  CardText title = {};
};

struct CardBlocks {
  std::vector<CardBlock> blocks;
  std::vector<Message> skipped = {};
  std::vector<Slip> slips = {};
};

/// Decoded text as rows: CSV, Markdown, or cells parted by spaces. None if no cell names a box.
std::vector<CsvRow> cardRows(const Ruleset& rules, std::string_view text);

/// No block, if the boxes' names run along neither axis.
CardBlocks blocksInRows(const Ruleset& rules, const std::vector<CsvRow>& rows);

/// From every object that holds boxes, however deep. `text` is the JSON's source, for its lines.
CardBlocks blocksInJson(const Ruleset& rules, const Json& json, std::string_view text);

/// Says that a row was left out.
Message skippedRow(const CsvRow& row);

}  // namespace yatz
