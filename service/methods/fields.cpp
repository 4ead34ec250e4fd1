#include "service/methods/fields.hpp"

#include <random>

#include "engine/notation/ruleset_json.hpp"
#include "engine/sheets/sheet_text.hpp"
#include "engine/text/catalogue.hpp"

namespace yatz {

Rules readRules(const Call& call, const JsonView& request) {
  const auto named = request.find("rules");
  return named ? readRulesField(*named) : call.rules;
}

std::string recordText(const JsonView& request) {
  const JsonView record = request.require("record");
  return record.json().is_structured() ? exactJson(record.json()) : record.text();
}

ImportOptions readImportOptions(const Call& call, const JsonView& request) {
  ImportOptions options{{readRules(call, request), request.find("rules").has_value()}};
  for (const JsonView& way : request.list("read_as"))
    options.ways.push_back(static_cast<Way>(way.choice(kWayNames)));
  return options;
}

std::uint64_t readSeed(const JsonView& request) {
  const auto seed = request.find("seed");
  return seed ? seed->whole64() : std::random_device()();
}

std::string readDate(const JsonView& request) {
  const auto date = request.find("date");
  std::string text = date ? date->text() : "";
  if (date && !isDate(text)) date->fail(Message("error.not_a_date", {{"text", excerpt(text)}}));
  return text;
}

Language readLanguage(const JsonView& field) {
  const std::vector<std::string> codes = languageCodes();
  return Language::all().at(field.choice(std::vector<std::string_view>(codes.begin(), codes.end())));
}

bool readFlag(const JsonView& request, std::string_view key) {
  const auto field = request.find(key);
  return field && field->flag();
}

Dice readDice(const Cup& cup, const JsonView& field) {
  if (!field.json().is_array())
    return Dice::parse(field.json().is_number() ? field.quoted() : field.text(), cup);
  std::string digits;
  for (const JsonView& die : field.items(0, kMaxDice))
    digits += std::to_string(die.whole(cup.lowest(), cup.highest()));
  if (cup.odd && std::ssize(digits) == cup.dice) digits.insert(digits.size() - 1, "+");
  return Dice::parse(digits, cup);
}

void addKeep(Json& json, const std::string& key, Dice kept) {
  json[key] = kept.plain().faces();
  if (kept.odd()) json[key + "_odd"] = *kept.odd();
}

std::optional<Roll> readRoll(const Cup& cup, const JsonView& request, int rolls, int mostLeft) {
  const auto number = request.find("roll");
  const auto left = request.find("rolls_left");
  const int byNumber = rolls - (number ? number->whole(1, rolls) : 1);
  const int rollsLeft = left ? left->whole(0, mostLeft) : byNumber;
  if (number && rollsLeft != byNumber)
    left->fail(
        Message(ErrorCode::badValue, "error.roll_clash", {{"roll", number->whole()}, {"left", byNumber}}));
  if (const auto dice = request.find("dice")) return Roll{readDice(cup, *dice), rollsLeft};
  if (rollsLeft != rolls - 1)
    (left ? left : number)->fail(Message(ErrorCode::missingField, "error.needs_dice"));
  return std::nullopt;
}

}  // namespace yatz
