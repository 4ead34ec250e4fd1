// Cuts a file into portions, each portion into panes, and each pane into cells.
#pragma once

#include "engine/import/cells.hpp"
#include "engine/record/format.hpp"

namespace yatz::importer {

struct Row {
  int line = 0;
  /// Without outer spaces or Markdown's emphasis. The last cell is never empty.
  std::vector<std::string> cells;
  /// The line starts with `#`, and is kept as one cell. It may be a title, but never holds dice or points.
  bool isComment = false;
  /// Only spaces separate the cells, so a label and its points may have been taken for one cell.
  bool isTyped = false;
  /// The row has fewer cells than the others, and nothing shows which columns they are in.
  bool isRagged = false;

  Text cell(std::size_t at) const { return at < cells.size() ? Text(cells[at]) : ""; }
  /// The cells that hold something, joined.
  std::string text(std::size_t first = 0, std::size_t end = limits::kCsvCells) const;
};

/// A pane's rows, less blank ones and ruled lines such as `-----`.
using Grid = std::vector<Row>;
/// The rows in which to look for a header. Titles may stand above it, but not many.
inline auto topOf(const Grid& grid) { return std::span(grid).first(std::min<std::size_t>(grid.size(), 50)); }

/// Each way to cut the text into cells: at whichever of `,` `;` `|` and tab most lines have, or at spaces.
/// Throws InputError past the limits, and for a quote that is never closed.
std::vector<Grid> gridsOf(Text text, int firstLine);
Grid alignedGrid(Text text, int firstLine);
/// Whether the line has no letter, digit or die in it.
inline bool isRuled(Text line) { return tokensOf(firstBytes(line, limits::kDescriptionBytes)).size() == 1; }

/// A value in JSON, with its line.
struct Node {
  /// Empty for an element of a list.
  Text key;
  int line = 0;
  const Json* json = nullptr;
  /// A single value as a spreadsheet would show it, or a list of single values between brackets. Otherwise
  /// empty.
  std::string text = {};
  std::vector<Node> items = {};

  bool isSingle() const { return json->is_primitive(); }
  bool isList() const { return json->is_array(); }
  bool isFlat() const { return isList() && !text.empty(); }
};

/// A text, a worksheet or some of a file's JSON. All of it is read by one layout.
struct Pane {
  std::string name;
  int firstLine = 1;
  std::vector<const Node*> json = {};
  /// Lines that hold a field, such as `rules: yatzy`, are blanked here.
  std::string text = {};
  std::vector<Grid> grids = {};
  /// Why the text could not be cut into cells, such as a quote that is never closed.
  std::vector<Slip> gridFaults = {};
};

/// A stretch of input that is played by one game's rules: a file, or one of several that were joined.
struct Portion {
  std::string name;
  int firstLine = 1;
  Text text = {};
  Headers headers = {};
  std::vector<Pane> panes = {};
  /// Owns the JSON that the panes point into.
  std::shared_ptr<std::pair<Json, Node>> tree = nullptr;
};

/// A line `file: NAME` starts a portion, and so does a second `format` or `rules`. A line `worksheet: NAME`
/// starts a pane. The portions point into the text, which must outlive them. Throws InputError.
std::vector<Portion> portionsOf(Text text);
/// Reads the portion as JSON. Returns nothing if it is not JSON, and several portions if its games have
/// different rules.
std::vector<Portion> jsonPortionsOf(const Portion& portion);
/// Cuts the panes into cells. It is done apart, since a record that yatz saved needs no cells. Throws
/// InputError past the limits.
void addGrids(Portion& portion);
/// Where a line's comment starts, or else its length. `#2` starts none: it numbers a turn, a game or a
/// player.
std::size_t commentStart(Text line);

[[noreturn]] inline void refuseSize(MessageKey key, std::size_t limit) {
  throw InputError("record", Message(ErrorCode::tooLarge, std::move(key), {{"limit", limit}}));
}

}  // namespace yatz::importer
