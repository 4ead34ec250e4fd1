// A record as JSON: `{"rules": "yahtzee", "turns": [...]}`.
#include "engine/notation/ruleset_json.hpp"
#include "engine/notation/sheet_text.hpp"
#include "engine/record/builder.hpp"
#include "engine/record/formats.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

/// The line on which each turn opens, which the parsed value no longer knows. The JSON is valid.
std::vector<int> turnLines(std::string_view text, int turnDepth) {
  std::vector<int> lines;
  int line = 1;
  int depth = 0;
  bool inTurns = turnDepth == 1;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '"') {
      const std::size_t start = i;
      for (++i; i < text.size() && text[i] != '"'; ++i) i += text[i] == '\\' ? 1 : 0;
      if (depth == turnDepth - 1) inTurns = text.substr(start).starts_with("\"turns\"");
    }
    if (c == '{' && depth == turnDepth && inTurns) lines.push_back(line);
    line += c == '\n' ? 1 : 0;
    depth += c == '{' || c == '[' ? 1 : c == '}' || c == ']' ? -1 : 0;
  }
  return lines;
}

/// Text, a number, or dice as a list.
std::string fieldText(const std::optional<JsonView>& field) {
  constexpr std::size_t kLongestField = 1000;
  if (!field || field->json().is_null()) return "";
  if (field->json().is_number()) return field->quoted();
  if (!field->json().is_array()) return std::string(trim(field->text(kLongestField)));
  std::string dice = "[";
  for (const JsonView& die : field->items(0, kMaxDice)) dice += std::to_string(die.whole(1, kFaces));
  return dice + "]";
}

std::vector<std::string> fieldTexts(const std::optional<JsonView>& list) {
  std::vector<std::string> texts;
  if (!list) return texts;
  for (const JsonView& item : list->items(0, limits::kTurnRolls)) texts.push_back(fieldText(item));
  return texts;
}

void addJsonTurn(RecordBuilder& builder, const JsonView& item, int line) {
  item.allowOnly({"player", "rolls", "keeps", "announce", "final", "box", "points", "bonus"});
  TurnFields fields{fieldTexts(item.find("rolls")),   fieldTexts(item.find("keeps")),
                    fieldText(item.find("announce")), fieldText(item.find("final")),
                    fieldText(item.find("box")),      fieldText(item.find("points")),
                    fieldText(item.find("bonus"))};
  // JSON has null for a keep that is not known, so empty text is a keep of no dice.
  for (std::size_t i = 0; i < fields.keeps.size() && i + 1 < fields.rolls.size(); ++i) {
    if (dumpJson(item.json().at("keeps").at(i)) == R"("")") fields.keeps[i] = "[]";
  }
  RecordedTurn turn = readTurnFields(*builder.rules(), fields);
  turn.line = line;
  builder.addTurn({fieldText(item.find("player"))}, std::move(turn));
}

RecordBuilder builderForJson(const JsonView& root, const RulesChoice& choice) {
  if (const auto format = root.find("format")) format->reading([&] { checkRecordFormat(fieldText(format)); });
  root.allowOnly({"format", "rules", "detail", "sheet", "sheets", "turns"});
  const auto named = choice.overrides ? std::nullopt : root.find("rules");
  RecordBuilder builder(named ? readRulesField(*named) : choice.rules);
  if (const auto detail = root.find("detail")) detail->reading([&] { builder.setDetail(fieldText(detail)); });
  if (const auto sheet = root.find("sheet"))
    sheet->reading([&] { builder.setStart({}, readSheetJson(builder.rules(), sheet->json())); });
  if (const auto sheets = root.find("sheets")) {
    if (!sheets->json().is_object()) sheets->fail(Message("error.json_object", sheets->quoted()));
    for (auto item = sheets->json().begin(); item != sheets->json().end(); ++item)
      sheets->reading([&] { builder.setStart({item.key()}, readSheetJson(builder.rules(), *item)); });
  }
  return builder;
}

}  // namespace

bool looksLikeJson(std::string_view text) {
  // Dice may stand in brackets too.
  text = trim(text);
  if (text.find_first_of("{[") != 0) return false;
  return trim(text.substr(1)).find_first_of("123456\xE2") != 0;
}

Record readJsonRecord(std::string_view text, const RulesChoice& choice) {
  const Json json = parseJson(text, "record");
  const JsonView root(json, "record");
  RecordBuilder builder = json.is_array() ? RecordBuilder(choice.rules) : builderForJson(root, choice);
  const std::vector<JsonView> items =
      (json.is_array() ? root : root.require("turns")).items(0, limits::kTurns);
  const std::vector<int> lines = turnLines(text, json.is_array() ? 1 : 2);
  for (std::size_t i = 0; i < items.size(); ++i) {
    const int line = i < lines.size() ? lines[i] : 1;
    atRecordLine(line, [&] { addJsonTurn(builder, items[i], line); });
  }
  return builder.finish();
}

}  // namespace yatz
