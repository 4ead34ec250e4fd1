#include "service/json/as_request.hpp"

#include "engine/notation/ruleset_json.hpp"
#include "engine/rules/turn_rules.hpp"
#include "engine/sheets/short_form.hpp"

namespace yatz {

Json rulesField(const Ruleset& rules) { return isBuiltIn(rules) ? Json(rules.name()) : rulesetJson(rules); }

Json requestJson(const Sheet& sheet, const std::optional<Roll>& roll) {
  Json json{{"rules", rulesField(*sheet.rules())}};
  json.update(shortForm(sheet));
  if (!roll) return json;
  json.update({{"dice", roll->dice.text()}, {"rolls_left", roll->rollsLeft}});
  if (roll->announced) json["announced"] = sheet.rules()->cellName(*roll->announced);
  if (roll->allThrown && caresAllThrown(*sheet.rules())) json["all_thrown"] = true;
  return json;
}

}  // namespace yatz
