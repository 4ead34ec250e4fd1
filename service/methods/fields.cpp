#include "service/methods/fields.hpp"

#include <random>

#include "engine/notation/ruleset_json.hpp"
#include "engine/sheets/sheet_text.hpp"
#include "engine/text/catalogue.hpp"
#include "engine/text/limits.hpp"

namespace yatz {

Rules readRules(const Call& call, const JsonView& request) {
  const auto named = request.find("rules");
  return named ? readRulesField(*named) : call.rules;
}

std::string recordText(const JsonView& request) {
  const JsonView record = request.require("record");
  return record.json().is_structured() ? dumpJson(record.json()) : record.text(limits::kInputBytes);
}

RulesChoice readRulesChoice(const Call& call, const JsonView& request) {
  return {readRules(call, request), request.find("rules").has_value()};
}

std::uint64_t readSeed(const JsonView& request) {
  const auto seed = request.find("seed");
  if (!seed) return std::random_device()();
  if (!seed->json().is_number_unsigned())
    seed->fail(Message(ErrorCode::badValue, "error.whole",
                       {{"text", seed->quoted()}, {"least", 0}, {"most", UINT64_MAX}}));
  return seed->json().get<std::uint64_t>();
}

std::string readDate(const JsonView& request) {
  const auto date = request.find("date");
  std::string text = date ? date->text(limits::kNameBytes) : "";
  if (date && !isDate(text)) date->fail(Message("learn.bad_date", {{"text", excerpt(text)}}));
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

Dice readDice(const JsonView& field) {
  if (field.json().is_number()) return Dice::parse(field.quoted());
  if (!field.json().is_array()) return Dice::parse(field.text(kLongestText));
  Dice dice;
  for (const JsonView& die : field.items(0, kMaxDice)) dice = dice.with(die.whole(1, kFaces));
  return dice;
}

}  // namespace yatz
