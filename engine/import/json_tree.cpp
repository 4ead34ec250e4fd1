#include "engine/import/json_tree.hpp"

#include <algorithm>

#include "engine/text/text.hpp"

namespace yatz::importer {
namespace {

/// Follows the text, which is known to be valid, beside the values.
class TreeBuilder {
 public:
  TreeBuilder(std::string_view text, int line) : text_(text), line_(line) {}

  Node build(const Json& json, std::string_view key) {
    Node node{key, skipToken(), &json};
    if (json.is_primitive()) {
      node.text = json.is_string() ? std::string(trim(json.get_ref<const std::string&>())) : json.is_null() ? "" : exactJson(json);
      return node;
    }
    for (auto item = json.begin(); item != json.end(); ++item) {
      if (json.is_object()) skipToken();
      node.items.push_back(build(*item, json.is_object() ? std::string_view(item.key()) : ""));
    }
    if (json.is_array() && std::all_of(node.items.begin(), node.items.end(), std::mem_fn(&Node::isSingle))) {
      for (const Node& item : node.items) node.text += (node.text.empty() ? "" : ", ") + item.text;
      node.text = '[' + node.text + ']';
    }
    return node;
  }

 private:
  /// Passes a key, a single value or an opening bracket, and returns its line.
  int skipToken() {
    for (; std::string_view(" \t\n,:]}").find(text_[at_]) != std::string_view::npos; ++at_) line_ += text_[at_] == '\n' ? 1 : 0;
    if (text_[at_] == '"') {
      for (++at_; text_[at_] != '"'; ++at_) at_ += text_[at_] == '\\' ? 1 : 0;
    } else if (text_[at_] != '{' && text_[at_] != '[') {
      at_ = std::min(text_.find_first_of(" \t\n,]}", at_), text_.size()) - 1;
    }
    ++at_;
    return line_;
  }

  std::string_view text_;
  std::size_t at_ = 0;
  int line_;
};

}  // namespace

Node treeOf(const Json& json, std::string_view text, int firstLine) { return TreeBuilder(text, firstLine).build(json, ""); }

}  // namespace yatz::importer
