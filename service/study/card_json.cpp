#include "service/study/guide.hpp"

#include "engine/notation/names.hpp"
#include "engine/notation/ruleset_json.hpp"
#include "engine/rules/derived.hpp"
#include "service/json/as_request.hpp"
#include "service/methods/fields.hpp"
#include "solver/card/examples.hpp"

namespace yatz {
namespace {

constexpr int kCardFormat = 1;
/// By Shape::Kind, and by Fact::Kind.
constexpr auto kShapeNames =
    std::to_array<std::string_view>({"alike", "alike-open", "open-first", "open-on-tie", "run", "one-each",
                                     "pairs", "between", "towards", "made"});
constexpr auto kFactNames = std::to_array<std::string_view>(
    {"box-open", "either-open", "last-reroll", "bonus-earned", "open-at-most", "upper-open-at-most"});

bool namesBox(const Shape& shape) {
  return shape.kind == Shape::Kind::towards || shape.kind == Shape::Kind::made;
}

Json shapeJson(const Ruleset& rules, const Shape& shape) {
  Json json{{"shape", kShapeNames.at(static_cast<std::size_t>(shape.kind))}};
  if (shape.count != 1) json["count"] = shape.count;
  if (shape.low != 1) json["low"] = shape.low;
  if (shape.high != kFaces) json["high"] = shape.high;
  if (namesBox(shape)) json["box"] = rules.boxes()[shape.box].id;
  return json;
}

Json conditionJson(const Ruleset& rules, const Condition& condition) {
  const auto [kind, number, other] = condition.fact;
  Json json{{"fact", kFactNames.at(static_cast<std::size_t>(kind))}};
  if (kind <= Fact::Kind::eitherOpen) json["box"] = rules.boxes()[number].id;
  if (kind == Fact::Kind::eitherOpen) json["other"] = rules.boxes()[other].id;
  if (kind >= Fact::Kind::openAtMost) json["count"] = number;
  json["holds"] = condition.holds;
  return json;
}

Json exampleJson(const Ruleset& rules, const CardExample& example) {
  const auto& [state, roll, kept] = example;
  Json json{{"dice", roll.dice.text()},
            {"keep", kept.faces()},
            {"rolls_left", roll.rollsLeft},
            {"filled", Json::array()}};
  for (const BoxId box : state[0].filled) json["filled"].push_back(rules.boxes()[box].id);
  if (hasBonus(rules, state[0])) json["bonus"] = true;
  if (roll.announced) json["announced"] = rules.cellName(*roll.announced);
  return json;
}

BoxId boxIn(const Ruleset& rules, const JsonView& json, const char* field = "box") {
  const JsonView name = json.require(field);
  return name.reading([&] { return findBox(rules, name.text()); });
}

Shape readShape(const Ruleset& rules, const JsonView& json) {
  Shape shape{static_cast<Shape::Kind>(json.require("shape").choice(kShapeNames))};
  if (const auto count = json.find("count"))
    shape.count = count->whole(shape.kind < Shape::Kind::run ? 1 : 0, kMaxDice);
  shape.low = json.get("low", 1);
  if (const auto high = json.find("high")) shape.high = high->whole(shape.low, kFaces);
  if (namesBox(shape)) shape.box = boxIn(rules, json);
  return shape;
}

Condition readCondition(const Ruleset& rules, const JsonView& json) {
  Fact fact{static_cast<Fact::Kind>(json.require("fact").choice(kFactNames))};
  if (fact.kind <= Fact::Kind::eitherOpen) fact.number = boxIn(rules, json);
  if (fact.kind == Fact::Kind::eitherOpen) fact.other = boxIn(rules, json, "other");
  if (fact.kind >= Fact::Kind::openAtMost) fact.number = json.require("count").whole();
  return {fact, json.get("holds", true)};
}

void checkCard(const JsonView& json) {
  static const Schema kSchema("card");
  if (!json.find("par") || !json.find("otherwise")) json.fail(Message("learn.not_a_card"));
  checkFormat(json, kCardFormat);
  kSchema.check(json);
}

}  // namespace

Json guideJson(const Words& words, const Ruleset& rules, const Guide& guide) {
  const Card& card = guide.card;
  Json json{{"format", kCardFormat}, {"game", rulesField(rules)},
            {"mean", guide.mean},    {"optimum", guide.optimum},
            {"exact", true},         {"rules", Json::array()}};
  const auto examples = examplesOf(rules, card);
  for (std::size_t i = 0; i < card.rules.size(); ++i) {
    Json conditions = Json::array();
    for (const Condition& condition : card.rules[i].conditions)
      conditions.push_back(conditionJson(rules, condition));
    json["rules"].push_back({{"text", ruleText(words, rules, card.rules[i])},
                             {"worth", guide.worths[i]},
                             {"keep", shapeJson(rules, card.rules[i].shape)},
                             {"if", conditions}});
    if (examples[i]) json["rules"].back()["example"] = exampleJson(rules, *examples[i]);
  }
  json["otherwise"] = shapeJson(rules, card.otherwise);
  json["otherwise"]["text"] = defaultText(words, rules, card.otherwise);
  for (const BoxId box : rules.derived().all) json["par"][rules.boxes()[box].id] = card.par[box];
  json["upper_weight"] = card.upperWeight;
  if (card.offCourse > 0) json["off_course"] = card.offCourse;
  json["notes"] = cardNotes(words, rules, card);
  return json;
}

Rules gameOfCard(const JsonView& json) {
  checkCard(json);
  return readRulesField(json.require("game"));
}

Card readStrategyCard(const Ruleset& rules, const JsonView& json) {
  checkCard(json);
  if (!suitsCards(rules)) json.fail(Message("learn.card_one_column"));
  Card card;
  for (const JsonView& item : json.list("rules")) {
    KeepRule& rule = card.rules.emplace_back(KeepRule{readShape(rules, item.require("keep"))});
    for (const JsonView& condition : item.list("if"))
      rule.conditions.push_back(readCondition(rules, condition));
  }
  card.otherwise = readShape(rules, json.require("otherwise"));
  const JsonView par = json.require("par");
  for (const Box& box : rules.boxes()) card.par.push_back(par.require(box.id).whole());
  card.upperWeight = json.get("upper_weight", 1);
  card.offCourse = json.get("off_course", 0);
  return card;
}

Guide readGuide(const Ruleset& rules, const JsonView& json) {
  Guide guide{readStrategyCard(rules, json), json.require("mean").number(), json.require("optimum").number()};
  for (const JsonView& item : json.list("rules")) guide.worths.push_back(item.require("worth").number());
  return guide;
}

}  // namespace yatz
