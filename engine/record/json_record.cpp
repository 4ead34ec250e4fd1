// A record as JSON: `{"rules": "yahtzee", "turns": [...]}`.
#include <algorithm>
#include <map>
#include <set>

#include "engine/notation/ruleset_json.hpp"
#include "engine/record/builder.hpp"
#include "engine/record/formats.hpp"
#include "engine/sheets/sheet_text.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

/// The line on which each object opens, which the parsed value no longer knows.
class ObjectLines {
 public:
  ObjectLines(const Json& root, std::string_view text) : text_(text) { visit(root); }

  int of(const Json& value) const { return lines_.contains(&value) ? lines_.at(&value) : 1; }

 private:
  void visit(const Json& value) {
    if (value.is_object()) lines_[&value] = nextBrace();
    if (!value.is_structured()) return;
    for (const Json& inner : value) visit(inner);
  }

  /// The JSON is valid, so there is one.
  int nextBrace() {
    for (bool isQuoted = false; isQuoted || text_[at_] != '{'; ++at_) {
      if (text_[at_] == '"') isQuoted = !isQuoted;
      if (text_[at_] == '\n') ++line_;
      if (text_[at_] == '\\') ++at_;
    }
    ++at_;
    return line_;
  }

  std::string_view text_;
  std::size_t at_ = 0;
  int line_ = 1;
  std::map<const Json*, int> lines_;
};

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

/// An object with its fields under their plain names.
struct PlainKeys {
  Json json;
  /// A field that looks like a known one. It is refused, since its data would be lost.
  std::optional<std::string> misspelt = std::nullopt;
};

/// Other fields are added to `unread`.
PlainKeys withPlainKeys(const Json& object, const std::vector<std::string>& known,
                        std::set<std::string>& unread) {
  if (!object.is_object()) return {object};
  Json plain = Json::object();
  std::optional<std::string> misspelt;
  for (auto item = object.begin(); item != object.end(); ++item) {
    const std::string field = fieldHeaded(item.key()).value_or(item.key());
    const bool isKnown = std::count(known.begin(), known.end(), field) > 0;
    const std::optional<std::string> meant = isKnown ? std::nullopt : nearest(field, known);
    if (isKnown && (field == item.key() || !(object.contains(field) || plain.contains(field)))) {
      plain[field] = *item;
    } else if (meant && !object.contains(*meant)) {
      misspelt = misspelt.value_or(item.key());
    } else if (unread.size() < limits::kFaultsListed) {
      unread.insert(item.key());
    }
  }
  return {std::move(plain), misspelt};
}

RecordedTurn readJsonTurn(const Ruleset& rules, const JsonView& item) {
  item.object();
  TurnFields fields{fieldTexts(item.find("rolls")),   fieldTexts(item.find("keeps")),
                    fieldText(item.find("announce")), fieldText(item.find("final")),
                    fieldText(item.find("box")),      fieldText(item.find("points")),
                    fieldText(item.find("bonus")),    fieldText(item.find("spare"))};
  // JSON has null for a keep that is not known, so empty text is a keep of no dice.
  for (std::size_t i = 0; i < fields.keeps.size() && i + 1 < fields.rolls.size(); ++i) {
    if (dumpJson(item.json().at("keeps").at(i)) == R"("")") fields.keeps[i] = "[]";
  }
  return readTurnFields(rules, fields);
}

RecordBuilder builderForJson(const JsonView& root, const RulesChoice& choice) {
  const auto named = choice.overrides ? std::nullopt : root.find("rules");
  RecordBuilder builder(named ? readRulesField(*named) : choice.rules);
  if (const auto detail = root.find("detail")) detail->reading([&] { builder.setDetail(fieldText(detail)); });
  if (const auto sheet = root.find("sheet"))
    sheet->reading([&] { builder.setStart({}, readSheetJson(builder.rules(), sheet->json())); });
  if (const auto sheets = root.find("sheets")) {
    for (const auto& entry : sheets->object())
      sheets->reading([&] { builder.setStart({entry.first}, readSheetJson(builder.rules(), entry.second)); });
  }
  return builder;
}

bool hasTurns(const Json& game) { return game.contains("turns") && game["turns"].is_array(); }

/// A list of records, bare or under `games`; or null.
const Json* recordList(const Json& json) {
  const Json& list = json.contains("games") ? json["games"] : json;
  return list.is_array() && !list.empty() && hasTurns(list[0]) ? &list : nullptr;
}

std::vector<Record> recordsOf(const JsonView& root, const ObjectLines& lines, const RulesChoice& choice) {
  const bool isBare = root.json().is_array();
  std::set<std::string> unread;
  const std::vector<std::string> headFields{"format", "rules", "detail", "sheet", "sheets", "turns"};
  const std::vector<std::string> turnFields{"player", "rolls",  "keeps", "announce", "final",
                                            "box",    "points", "bonus", "spare"};
  const PlainKeys plainHead =
      isBare ? PlainKeys{Json::object()} : withPlainKeys(root.json(), headFields, unread);
  const JsonView head(plainHead.json, "record");
  if (const auto format = head.find("format")) format->reading([&] { checkRecordFormat(fieldText(format)); });
  if (plainHead.misspelt) head.refuseField(*plainHead.misspelt, headFields);
  RecordBuilder builder = builderForJson(head, choice);
  for (const JsonView& item : (isBare ? root : root.require("turns")).items(0, limits::kFileLines)) {
    const int line = lines.of(item.json());
    const PlainKeys plain = withPlainKeys(item.json(), turnFields, unread);
    const JsonView turn(plain.json, "record");
    builder.addTurn({atRecordLine(line, [&] { return fieldText(turn.find("player")); })}, line, [&] {
      if (plain.misspelt) turn.refuseField(*plain.misspelt, turnFields);
      return readJsonTurn(*builder.rules(), turn);
    });
  }
  for (const std::string& key : unread)
    builder.skip(Message("record.skipped_field", {{"text", excerpt(key)}}));
  return builder.finish();
}

}  // namespace

bool holdsJsonTurns(const Json& json) {
  if (!json.is_array() || recordList(json) != nullptr) return hasTurns(json) || recordList(json) != nullptr;
  // A bare list of boxes and points is a sheet if it has fields that no turn has.
  return std::all_of(json.begin(), json.end(), [](const Json& item) {
    return item.contains("rolls") || item.contains("final") ||
           (item.contains("box") && item.size() == 1U + item.count("points") + item.count("player") +
                                                       item.count("bonus") + item.count("announce"));
  });
}

std::vector<Record> readJsonRecords(const Json& json, std::string_view text, const RulesChoice& choice) {
  const ObjectLines lines(json, text);
  const Json* list = recordList(json);
  const RulesChoice shared{rulesOfRecord(text, choice), choice.overrides};
  if (list == nullptr) return recordsOf(JsonView(json, "record"), lines, shared);
  std::vector<Record> records;
  for (const JsonView& game : JsonView(*list, "record").items(1, limits::kRecords)) {
    for (Record& record : recordsOf(game, lines, shared)) records.push_back(std::move(record));
  }
  return records;
}

}  // namespace yatz
