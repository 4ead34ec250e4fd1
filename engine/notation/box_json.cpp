#include "engine/notation/box_json.hpp"

#include <numeric>

#include "engine/rules/pattern.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/spans.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

constexpr std::array<std::string_view, 3> kAdds{"none", "matched", "all"};

Pattern readGroups(const JsonView& box, const JsonView& field, int dice) {
  const pattern::Groups groups{field.json().get<std::vector<int>>(), box.get("same_face", false)};
  const int needed = std::accumulate(groups.sizes.begin(), groups.sizes.end(), 0);
  if (needed > dice)
    field.fail(Message(ErrorCode::badRules, "error.rules_needs_dice",
                       {{"text", field.quoted()}, {"count", needed}, {"most", dice}}));
  return groups;
}

Pattern readAnyOf(const JsonView& box, const Cup& cup, int dice) {
  pattern::AnyOf anyOf;
  for (const JsonView& item : box.list("any_of")) {
    const std::string text = item.json().is_number() ? item.quoted() : item.text();
    const Dice set = item.reading([&] { return Dice::parse(text, cup).numbers(); });
    if (set.size() == 0 || set.size() > dice)
      item.fail(Message(ErrorCode::badRules, "error.rules_needs_dice",
                        {{"text", item.quoted()}, {"count", set.size()}, {"most", dice}}));
    anyOf.sets.push_back(set);
  }
  return anyOf;
}

Pattern readPattern(const JsonView& box, const Cup& cup, int dice) {
  std::vector<std::string> given;
  for (const char* key : {"face", "groups", "run", "any_of"}) {
    if (box.find(key)) given.emplace_back(key);
  }
  if (given.size() > 1) box.fail(Message(ErrorCode::badRules, "error.rules_patterns", {{"fields", given}}));
  if (box.get("same_face", false) && !box.find("groups"))
    box.fail(Message(ErrorCode::badRules, "error.rules_same_face"));
  if (const auto face = box.find("face")) return pattern::Face{face->whole(1, cup.highest())};
  if (const auto groups = box.find("groups")) return readGroups(box, *groups, dice);
  if (const auto run = box.find("run")) return pattern::Run{run->whole(1, dice)};
  if (box.find("any_of")) return readAnyOf(box, cup, dice);
  return pattern::Any{};
}

/// One number, or one for each roll.
std::vector<int> readByRoll(const JsonView& field) {
  return field.json().is_array() ? field.json().get<std::vector<int>>() : std::vector{field.whole()};
}

BoxCase readCase(const JsonView& json, const Cup& cup, int dice) {
  BoxCase way{readPattern(json, cup, dice)};
  if (const auto points = json.find("points")) way.points = readByRoll(*points);
  if (const auto add = json.find("add")) way.add = static_cast<Add>(add->choice(kAdds));
  if (const std::vector<JsonView> ends = json.list("sum"); !ends.empty()) {
    const int least = ends[0].whole(0, dice * cup.highest());
    way.sum = {least, ends[1].whole(std::max(least, dice - 1 + cup.lowest()), limits::kPoints)};
  }
  return way;
}

std::vector<BoxCase> readCases(const JsonView& box, const Cup& cup, int dice) {
  for (const char* key : {"face", "groups", "run", "any_of", "sum", "points", "add"}) {
    if (box.find(key)) box.fail(Message(ErrorCode::badRules, "error.rules_cases", {{"field", key}}));
  }
  std::vector<BoxCase> cases;
  for (const JsonView& item : box.list("cases")) cases.push_back(readCase(item, cup, dice));
  return cases;
}

struct PatternWriter {
  Json& box;
  void operator()(const pattern::Any& /*any*/) const {}
  void operator()(const pattern::Face& face) const { box["face"] = face.face; }
  void operator()(const pattern::Run& run) const { box["run"] = run.length; }
  void operator()(const pattern::Groups& groups) const {
    box["groups"] = groups.sizes;
    if (groups.sameFace) box["same_face"] = true;
  }
  void operator()(const pattern::AnyOf& anyOf) const {
    for (const Dice set : anyOf.sets) box["any_of"].push_back(set.text());
  }
};

Json byRollJson(const std::vector<int>& numbers) {
  return numbers.size() == 1 ? Json(numbers.front()) : Json(numbers);
}

void writeCase(Json& json, const BoxCase& way) {
  std::visit(PatternWriter{json}, way.pattern);
  if (way.sum) json["sum"] = {way.sum->least, way.sum->most};
  if (way.points != std::vector{0}) json["points"] = byRollJson(way.points);
  if (way.add != Add::none) json["add"] = kAdds[static_cast<int>(way.add)];
}

}  // namespace

/// Ids appear in sheets, records and CSV headers, so they hold none of those formats' punctuation.
std::string readId(const JsonView& field) {
  std::string id = field.text();
  const auto allowed = [](unsigned char c) {
    return std::isalnum(c) != 0 || c == '-' || c == '_' || c >= 0x80;
  };
  if (fold(id).empty() || id.front() == '-' || printable(id) != id || !allOf(id, allowed)) {
    field.fail(Message(ErrorCode::badRules, "error.rules_id", {{"text", excerpt(id)}}));
  }
  return id;
}

Box readBox(const JsonView& json, const Cup& cup, int dice) {
  std::string id = readId(json.require("id"));
  const BoxCase own = readCase(json, cup, dice);
  Box box{std::move(id),
          json.get<std::string>("label", ""),
          json.get("aliases", std::vector<std::string>()),
          {own}};
  box.subtract = json.get("subtract", false);
  if (json.find("cases")) box.cases = readCases(json, cup, dice);
  if (const auto times = json.find("times")) box.times = readByRoll(*times);
  if (!isFaceBox(box)) return box;
  if (own.points != std::vector{0} || own.add == Add::all || box.subtract)
    json.fail(Message(ErrorCode::badRules, "error.rules_face_scoring"));
  for (const char* key : {"sum", "times", "after"}) {
    if (json.find(key)) json.fail(Message(ErrorCode::badRules, "error.rules_face_field", {{"field", key}}));
  }
  return box;
}

Json boxJson(const Ruleset& rules, const Box& box) {
  Json json{{"id", box.id}};
  if (!box.label.empty()) json["label"] = box.label;
  if (!box.aliases.empty()) json["aliases"] = box.aliases;
  for (const BoxCase& way : box.cases)
    writeCase(box.cases.size() == 1 ? json : json["cases"].emplace_back(Json::object()), way);
  if (!box.times.empty()) json["times"] = byRollJson(box.times);
  if (box.after) json["after"] = rules.boxes()[*box.after].id;
  if (box.subtract) json["subtract"] = true;
  return json;
}

}  // namespace yatz
