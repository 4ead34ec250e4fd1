// JSON with the line of each value, which a parsed value no longer knows.
#pragma once

#include "engine/text/json.hpp"

namespace yatz::importer {

struct Node {
  /// Empty in a list.
  std::string_view key;
  int line = 0;
  const Json* json = nullptr;
  /// A single value as a spreadsheet would show it, and a list of them between brackets.
  std::string text = {};
  std::vector<Node> items = {};

  bool isSingle() const { return json->is_primitive(); }
  bool isList() const { return json->is_array(); }
  bool isFlat() const { return isList() && !text.empty(); }
};

/// `json` is what the text parses as, and must outlive the tree.
Node treeOf(const Json& json, std::string_view text, int firstLine);

}  // namespace yatz::importer
