#include "engine/notation/variant.hpp"

#include "engine/notation/names.hpp"
#include "engine/notation/ruleset_json.hpp"
#include "engine/rules/pattern.hpp"
#include "engine/text/spans.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

Json::iterator withId(Json& items, std::string_view id) {
  return std::find_if(items.begin(), items.end(), [&](const Json& item) {
    return item.contains("id") && item["id"].is_string() && fold(item["id"].get<std::string>()) == fold(id);
  });
}

/// Whether a patch says enough to be a new box or column, and so is no misspelling of an old one.
bool standsAlone(const Json& patch) {
  const auto keys = {"face", "groups", "run", "any_of", "sum", "cases", "add", "label", "kind"};
  return anyOf(keys, [&](const char* key) { return patch.contains(key); });
}

/// The id of the base game's box that `name` stands for. Empty if the patch makes a new box that takes any
/// dice, which it does by giving `points` under a name that is close to no old one.
std::optional<std::string> boxPatched(const Ruleset& base, const std::string& name, const Json& patch) try {
  if (patch.contains("points") && !boxCalled(base, name) && !nearestBox(base, name)) return std::nullopt;
  return base.boxes()[findBox(base, name)].id;
} catch (const InputError& error) {
  if (!patch.is_object()) throw;
  throw error.followedBy(Message("error.box_new"));
}

void patchById(Json& items, const JsonView& patch, const Ruleset& base, bool areBoxes) {
  for (auto entry = patch.json().begin(); entry != patch.json().end(); ++entry) {
    auto item = withId(items, entry.key());
    if (item == items.end() && !standsAlone(*entry)) {
      const std::optional<std::string> id = patch.reading([&] {
        return areBoxes ? boxPatched(base, entry.key(), *entry)
                        : base.columns()[findColumn(base, entry.key())].id;
      });
      if (id) item = withId(items, *id);
    }
    if (item == items.end()) item = items.insert(items.end(), Json{{"id", entry.key()}});
    entry->is_null() ? void(items.erase(item)) : item->merge_patch(*entry);
  }
}

/// A JSON merge patch, except that an object in place of the boxes or the columns patches them by id.
void applyPatch(Json& json, const JsonView& patch, const Ruleset& base) {
  Json plain = patch.json();
  for (const std::string key : {"boxes", "columns"}) {
    if (!plain.contains(key) || !plain[key].is_object()) continue;
    if (!json.contains(key) || !json[key].is_array())
      json[key] = Json::array({{{"id", "free"}, {"kind", "free"}}});
    patchById(json[key], patch.require(key), base, key == "boxes");
    plain.erase(key);
  }
  json.merge_patch(plain);
}

/// The JSON that a variant starts from. It lacks what describes only the base game, such as its description
/// and aliases.
Json baseJson(const Ruleset& base) {
  Json json = rulesetJson(base);
  json.erase("description");
  json.erase("aliases");
  return json;
}

Json patchOf(const Ruleset& base, const Json& sofar, std::string_view setting) {
  const std::size_t equals = setting.find('=');
  if (equals == std::string_view::npos || trim(setting.substr(0, equals)).empty() ||
      trim(setting.substr(equals + 1)).empty())
    throw InputError("set", Message(ErrorCode::badRules, "error.set_form", {{"text", excerpt(setting)}}));
  const std::string_view value = trim(setting.substr(equals + 1));
  std::vector<std::string_view> path = split(setting.substr(0, equals), ".");
  if (std::ssize(path) > limits::kJsonDepth)
    throw InputError("set", Message(ErrorCode::badRules, "error.set_form", {{"text", excerpt(setting)}}));
  const bool isJson = jsonIn(value) || value.find_first_of("[{") == 0;
  Json patch = isJson ? parseJson(value, "set") : Json(std::string(value));
  std::string head(trim(path.front()));
  const std::vector<std::string> fields = rulesetSchema().fieldNames();
  if (std::count(fields.begin(), fields.end(), head) == 0) {
    Json boxes = sofar.value("boxes", Json::array());
    const bool isBox = withId(boxes, head) != boxes.end() || boxCalled(base, head);
    if (const auto meant = isBox ? std::nullopt : nearest(head, fields))
      throw InputError("set", {Message(ErrorCode::badRules, "error.set_unknown", {{"text", excerpt(head)}}),
                               Message("error.did_you_mean", {{"name", *meant}})});
    if (path.size() == 1 && !patch.is_null() && !patch.is_object())
      throw InputError("set",
                       isBox ? Message(ErrorCode::badRules, "error.set_form", {{"text", excerpt(setting)}})
                             : Message(ErrorCode::badRules, "error.set_unknown", {{"text", excerpt(head)}}));
    path.insert(path.begin(), "boxes");
  }
  for (; !path.empty(); path.pop_back()) patch = Json{{std::string(trim(path.back())), std::move(patch)}};
  return patch;
}

/// Whether `boxes` has a box with this id that says nothing of what it scores.
bool lacksScore(Json& boxes, const std::string& id) {
  const auto box = withId(boxes, id);
  const auto keys = {"face", "points", "add", "cases"};
  return box != boxes.end() && !anyOf(keys, [&](const char* key) { return box->contains(key); });
}

bool takesAnyDice(const Box& box) { return solePattern<pattern::Any>(box) != nullptr && !box.cases[0].sum; }

/// Whether a built-in game has a box with this id that asks for certain dice.
bool isKnownHand(const std::string& id) {
  for (const std::string& game : Ruleset::builtInNames()) {
    const Rules rules = Ruleset::builtIn(game);
    for (const Box& box : rules->boxes()) {
      if (box.id == id && !takesAnyDice(box)) return true;
    }
  }
  return false;
}

}  // namespace

Json variantJson(const JsonView& patch) {
  const JsonView field = patch.require("extends");
  const std::string& name = field.text(limits::kNameBytes);
  const Rules base = field.reading([&] { return Ruleset::builtIn(name); });
  Json json = baseJson(*base);
  applyPatch(json, patch, *base);
  json.erase("extends");
  return json;
}

Rules withSettings(const Ruleset& rules, std::span<const std::string> settings) try {
  Json json = baseJson(rules);
  for (const std::string& setting : settings) {
    const Json patch = patchOf(rules, json, setting);
    applyPatch(json, JsonView(patch, "set"), rules);
  }
  Rules changed = readRuleset(json);
  for (const Box& box : changed->boxes()) {
    if (boxCalled(rules, box.id)) continue;
    if (takesAnyDice(box) && isKnownHand(box.id))
      throw InputError("set", Message(ErrorCode::badRules, "error.set_no_dice", {{"text", box.id}}));
    if (lacksScore(json["boxes"], box.id))
      throw InputError("set", Message(ErrorCode::badRules, "error.set_no_score", {{"text", box.id}}));
  }
  return changed;
} catch (const InputError& error) {
  throw error.at("set");
}

}  // namespace yatz
