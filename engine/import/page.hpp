// A file, cut into the pieces that are read apart.
#pragma once

#include <deque>

#include "engine/import/grid.hpp"
#include "engine/import/json_tree.hpp"
#include "engine/record/format.hpp"

namespace yatz::importer {

/// What has one layout: a text, a worksheet, or some of a file's JSON.
struct Page {
  /// A worksheet's.
  std::string name;
  int firstLine = 1;
  /// The lines of fields are blank.
  std::string text = {};
  std::vector<Grid> grids = {};
  /// Why it has no grid of separated cells.
  std::vector<Slip> gridFaults = {};
  std::vector<const Node*> json = {};
};

/// What is played by one game's rules: a file, or one of several that were joined.
struct Part {
  std::string name;
  int firstLine = 1;
  std::string_view text = {};
  Headers headers = {};
  std::vector<Page> pages = {};
};

/// A line `file: NAME` starts a part, and so does a second `format` or `rules`. A line `worksheet: NAME` starts
/// a page.
class Source {
 public:
  /// The text must outlive it. Throws InputError.
  explicit Source(std::string_view text);

  std::vector<Part> parts;

 private:
  void addJson(Part part, std::string text);

  std::deque<Json> jsons_;
  std::deque<Node> trees_;
  std::deque<std::string> names_;
};

/// Cuts the page into cells. A record that yatz saved never needs that. Throws InputError past the limits.
void addGrids(Part& part);

/// Where a line's comment starts. `#2` numbers a turn, a game or a player.
std::size_t commentStart(std::string_view line);

}  // namespace yatz::importer
