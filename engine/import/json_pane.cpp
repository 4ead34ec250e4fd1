// Finds the JSON in a file, the line of each value, and the fields that say what game it is.
#include "engine/import/pane.hpp"
#include "engine/notation/ruleset_json.hpp"

namespace yatz::importer {
namespace {

/// The text as one JSON value with the same line numbers, or empty if it is not JSON. It may be pasted
/// between Markdown's fences or under a `//` comment, or have an object on each line.
std::string jsonTextIn(Text text, int firstLine) {
  std::vector<Text> lines = split(text, "\n");
  for (Text& line : lines) line = line.starts_with("```") || line.starts_with("//") ? "" : line;
  const int objects = countOf(lines, [](auto line) { return line.starts_with('{') && line.ends_with('}'); });
  const bool isList = objects > 1 && objects + timesIn(lines, "") == std::ssize(lines);
  std::string json = std::string(firstLine - 1, '\n') + (isList ? "[" : "");
  for (const Text line : lines) json.append(line).append(isList && !line.empty() ? ",\n" : "\n");
  if (isList) json[json.rfind(',')] = ']';
  return looksLikeJson(json) ? json : "";
}

/// Builds the node for a parsed value. The parser keeps no line numbers, so this walks through the text in
/// `rest` to count them.
Node takeNode(const Json& json, Text key, Text& rest, int& line) {
  const auto skipToken = [&] {
    for (; hasAny(" \t\n,:]}", rest.substr(0, 1)); rest.remove_prefix(1)) line += rest[0] == '\n' ? 1 : 0;
    std::size_t end = hasAny("\"{[", rest.substr(0, 1)) ? 1 : rest.find_first_of(" \t\n,]}");
    while (rest[0] == '"' && rest[end++] != '"') end += rest[end - 1] == '\\' ? 1 : 0;
    rest.remove_prefix(end);
    return line;
  };
  Node node{key, skipToken(), &json};
  if (json.is_primitive() && !json.is_null())
    node.text = trim(json.is_string() ? json.get<std::string>() : exactJson(json));
  for (auto item = json.begin(); json.is_structured() && item != json.end(); ++item) {
    if (json.is_object()) skipToken();
    node.items.push_back(takeNode(*item, json.is_object() ? Text(item.key()) : "", rest, line));
  }
  if (!json.is_array() || !allOf(node.items, &Node::isSingle)) return node;
  for (const Node& item : node.items) node.text += (node.text.empty() ? "" : ", ") + item.text;
  node.text = '[' + node.text + ']';
  return node;
}

/// Adds to the headers a JSON record's fields, such as `sheet`; or, from any other JSON, only its `rules`.
Headers withFieldsOf(const Node& root, Headers headers) {
  const bool isRecord = root.json->contains("turns");
  const auto add = [&](Field field, const Node& value, Text name) {
    std::erase_if(headers.fields, [&](auto& old) { return old.field == field && !isOfPlayer(field); });
    headers.fields.push_back(
        {value.line, field, {std::string(name)}, value.isSingle() ? value.text : exactJson(*value.json)});
  };
  for (const Node& member : root.items) {
    const Json& value = *member.json;
    const bool isGame = value.is_string() ? isRecord || builtInCalled(member.text)
                                          : value.contains("boxes") || value.contains("extends");
    if (member.key == "rules" && isGame) add(Field::rules, member, "");
    if (!isRecord || value.is_null()) continue;
    if (member.key == "format" && value.is_number() && value != 1) add(Field::format, member, "");
    if (member.key == "detail") add(Field::detail, member, "");
    if (member.key == "sheet") add(Field::sheet, member, "");
    for (const Node& sheet : member.key == "sheets" ? member.items : std::span<const Node>())
      add(Field::sheet, sheet, sheet.key);
  }
  return headers;
}

/// The built-in game that the object's `rules` or `game` names, or empty.
Text gameNamedBy(const Node& object) {
  const Node* name = firstOf(object.items, [](auto& one) {
    return one.json->is_string() && is(one.key, "rules game") && !hasDigits(one.text) &&
           builtInCalled(one.text);
  });
  return !name ? "" : Text(name->text);
}

}  // namespace

std::vector<Portion> jsonPortionsOf(const Portion& portion) {
  const std::string text = portion.panes.size() == 1 && hasAny(portion.text, "{[")
                               ? jsonTextIn(portion.text, portion.firstLine)
                               : "";
  if (text.empty()) return {};
  const auto tree = std::make_shared<std::pair<Json, Node>>();
  tree->first = parseJson(text, "record", limits::kHistoryBytes + 2 * limits::kFileLines);
  Text rest = text;
  int line = 1;
  const Node& root = tree->second = takeNode(tree->first, "", rest, line);
  const Headers shared = withFieldsOf(root, {});
  const Node* list = root.isList()
                         ? &root
                         : firstOf(root.items, [](auto& one) { return one.key == "games" && one.isList(); });
  std::vector<Portion> portions;
  bool hadFields = false;
  for (const Node& game : !list ? std::span<const Node>() : list->items) {
    // A record with fields needs a portion to itself, or they would apply to its neighbours.
    const bool hasFields = game.json->contains("turns") && !withFieldsOf(game, {}).fields.empty();
    if (std::exchange(hadFields, hasFields) || hasFields || portions.empty() ||
        (!gameNamedBy(game).empty() && portions.back().text != gameNamedBy(game)))
      portions.push_back(
          {portion.name, game.line, gameNamedBy(game), withFieldsOf(game, shared), {{"", game.line}}, tree});
    portions.back().panes[0].json.push_back(&game);
  }
  if (portions.size() > 1 || hadFields) return portions;
  return {{portion.name, portion.firstLine, portion.text, shared, {{"", portion.firstLine, {&root}}}, tree}};
}

}  // namespace yatz::importer
