// Lays out a ruleset or a strategy card for people to edit.
#include "engine/notation/ruleset_json.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

std::string oneLine(const Json& json) {
  if (!json.is_structured()) return dumpJson(json);
  std::vector<std::string> items;
  for (auto item = json.begin(); item != json.end(); ++item)
    items.push_back((json.is_object() ? dumpJson(item.key()) + ": " : "") + oneLine(*item));
  return json.is_object() ? "{" + join(items) + "}" : "[" + join(items) + "]";
}

}  // namespace

std::string editableJson(const Json& json) {
  constexpr std::size_t kLongLine = 100;
  std::vector<std::string> fields;
  for (auto field = json.begin(); field != json.end(); ++field) {
    std::string value = oneLine(*field);
    if (field->is_array() && !field->empty() && (field->front().is_object() || value.size() > kLongLine)) {
      std::vector<std::string> lines;
      for (const Json& item : *field) lines.push_back(oneLine(item));
      value = "[\n    " + join(lines, ",\n    ") + "\n  ]";
    }
    fields.push_back(dumpJson(field.key()) + ": " + value);
  }
  return "{\n  " + join(fields, ",\n  ") + "\n}\n";
}

}  // namespace yatz
