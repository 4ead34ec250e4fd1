// A file, cut into the pieces that are read apart, and those into cells.
#pragma once

#include "engine/import/cells.hpp"
#include "engine/record/format.hpp"

namespace yatz::importer {

struct Row {
  int line = 0;
  /// Trimmed, of Markdown's emphasis too. The last is not empty.
  std::vector<std::string> cells;
  /// It starts with `#`, and is one cell. It may be a title, but is never play.
  bool isComment = false;
  /// Only spaces part its cells, so a label may have swallowed its points.
  bool isTyped = false;
  /// It has fewer cells than other rows, and nothing shows which columns they are in.
  bool isRagged = false;

  Text cell(std::size_t at) const { return at < cells.size() ? Text(cells[at]) : ""; }
  /// The cells that hold something, joined.
  std::string text(std::size_t first = 0, std::size_t end = limits::kCsvCells) const;
};

/// Without blank rows and ruled lines.
using Grid = std::vector<Row>;
/// Titles may stand above a table's header, but not many.
inline auto topOf(const Grid& grid) { return std::span(grid).first(std::min<std::size_t>(grid.size(), 50)); }

/// Each way to cut the text into cells: at whichever of `,` `;` `|` and tab most lines have, or at spaces.
/// Throws InputError past the limits, and for a quote that is never closed.
std::vector<Grid> gridsOf(Text text, int firstLine);
Grid alignedGrid(Text text, int firstLine);
/// Whether the line has no letter, digit or die in it.
inline bool isRuled(Text line) { return tokensOf(firstBytes(line, limits::kDescriptionBytes)).size() == 1; }

/// A value in JSON, with its line.
struct Node {
  /// Empty in a list.
  Text key;
  int line = 0;
  const Json* json = nullptr;
  /// A single value as a spreadsheet would show it, and a list of them between brackets.
  std::string text = {};
  std::vector<Node> items = {};

  bool isSingle() const { return json->is_primitive(); }
  bool isList() const { return json->is_array(); }
  bool isFlat() const { return isList() && !text.empty(); }
};

/// What has one layout: a text, a worksheet, or some of a file's JSON.
struct Page {
  std::string name;
  int firstLine = 1;
  std::vector<const Node*> json = {};
  /// The lines of fields are blank.
  std::string text = {};
  std::vector<Grid> grids = {};
  /// Why it has no grid of separated cells.
  std::vector<Slip> gridFaults = {};
};

/// What is played by one game's rules: a file, or one of several that were joined.
struct Portion {
  std::string name;
  int firstLine = 1;
  Text text = {};
  Headers headers = {};
  std::vector<Page> pages = {};
  /// What the pages' nodes lie in.
  std::shared_ptr<std::pair<Json, Node>> tree = nullptr;
};

/// A line `file: NAME` starts a portion, and so does a second `format` or `rules`. A line `worksheet: NAME`
/// starts a page. The text must outlive them. Throws InputError.
std::vector<Portion> portionsOf(Text text);
/// None if the portion is no JSON; several if its games have different rules.
std::vector<Portion> jsonPortionsOf(const Portion& portion);
/// Cuts the pages into cells. A record that yatz saved never needs that. Throws InputError past the limits.
void addGrids(Portion& portion);
/// Where a line's comment starts. `#2` numbers a turn, a game or a player.
std::size_t commentStart(Text line);

[[noreturn]] inline void refuseSize(MessageKey key, std::size_t limit) {
  throw InputError("record", Message(ErrorCode::tooLarge, std::move(key), {{"limit", limit}}));
}

}  // namespace yatz::importer
