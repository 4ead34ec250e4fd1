// The ruleset format: reading it with every check, and writing it back.
#include "engine/notation/ruleset_json.hpp"

#include <numeric>

#include "engine/notation/names.hpp"
#include "engine/rules/derived.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

constexpr int kFormat = 1;
constexpr std::array<std::string_view, 3> kAdds{"none", "matched", "all"};
constexpr std::array<std::string_view, 3> kJokers{"none", "free", "forced"};
constexpr std::array<std::string_view, 5> kKinds{"free", "down", "up", "dry", "announced"};

std::vector<std::string> readAliases(const JsonView& owner) {
  std::vector<std::string> aliases;
  if (const auto list = owner.find("aliases")) {
    for (const JsonView& alias : list->items(0, limits::kAliases))
      aliases.push_back(alias.text(limits::kNameBytes));
  }
  return aliases;
}

/// Ids appear in sheets, records and CSV headers, so they hold none of those formats' punctuation.
std::string readId(const JsonView& field) {
  std::string id = field.text(limits::kNameBytes);
  const auto allowed = [](unsigned char c) {
    return std::isalnum(c) != 0 || c == '-' || c == '_' || c >= 0x80;
  };
  if (fold(id).empty() || id.front() == '-' || printable(id) != id ||
      !std::all_of(id.begin(), id.end(), allowed)) {
    field.fail(Message("error.rules_id", excerpt(id)));
  }
  return id;
}

Pattern readGroups(const JsonView& box, const JsonView& field, int dice) {
  pattern::Groups groups;
  for (const JsonView& size : field.items(1, dice)) groups.sizes.push_back(size.whole(1, dice));
  const int needed = std::accumulate(groups.sizes.begin(), groups.sizes.end(), 0);
  if (needed > dice) field.fail(Message("error.rules_needs_dice", field.quoted(), needed, dice));
  if (const auto same = box.find("same_face")) groups.sameFace = same->flag();
  return groups;
}

Pattern readAnyOf(const JsonView& field, int dice) {
  pattern::AnyOf anyOf;
  for (const JsonView& item : field.items(1, kMaxHands)) {
    const std::string text = item.json().is_number() ? item.quoted() : item.text(limits::kNameBytes);
    const Dice set = item.reading([&] { return Dice::parse(text); });
    if (set.size() == 0 || set.size() > dice)
      item.fail(Message("error.rules_needs_dice", item.quoted(), set.size(), dice));
    anyOf.sets.push_back(set);
  }
  return anyOf;
}

Pattern readPattern(const JsonView& box, int dice) {
  std::vector<std::string> given;
  for (const char* key : {"face", "groups", "run", "any_of"}) {
    if (box.find(key)) given.emplace_back(key);
  }
  if (given.size() > 1) box.fail(Message("error.rules_patterns", join(given)));
  if (const auto same = box.find("same_face"); same && same->flag() && !box.find("groups")) {
    box.fail(Message("error.rules_same_face"));
  }
  if (const auto face = box.find("face")) return pattern::Face{face->whole(1, kFaces)};
  if (const auto groups = box.find("groups")) return readGroups(box, *groups, dice);
  if (const auto run = box.find("run")) return pattern::Run{run->whole(1, dice)};
  if (const auto anyOf = box.find("any_of")) return readAnyOf(*anyOf, dice);
  return pattern::Any{};
}

Box readBox(const JsonView& json, int dice) {
  json.allowOnly({"id", "label", "aliases", "face", "groups", "same_face", "run", "any_of", "points", "add",
                  "subtract"});
  Box box;
  box.id = readId(json.require("id"));
  if (const auto label = json.find("label")) box.label = label->text(limits::kNameBytes);
  box.aliases = readAliases(json);
  box.pattern = readPattern(json, dice);
  if (const auto points = json.find("points")) box.points = points->whole(0, limits::kPoints);
  if (const auto add = json.find("add")) box.add = static_cast<Add>(add->choice(kAdds));
  if (const auto subtract = json.find("subtract")) box.subtract = subtract->flag();
  if (std::holds_alternative<pattern::Face>(box.pattern) &&
      (box.points != 0 || box.add == Add::all || box.subtract)) {
    json.fail(Message("error.rules_face_scoring"));
  }
  return box;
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

Json boxJson(const Box& box) {
  Json json{{"id", box.id}};
  if (!box.label.empty()) json["label"] = box.label;
  if (!box.aliases.empty()) json["aliases"] = box.aliases;
  std::visit(PatternWriter{json}, box.pattern);
  if (box.points != 0) json["points"] = box.points;
  if (box.add != Add::none) json["add"] = kAdds[static_cast<int>(box.add)];
  if (box.subtract) json["subtract"] = true;
  return json;
}

}  // namespace

class RulesetReader {
 public:
  static Rules read(const JsonView& json) {
    RulesetReader reader;
    reader.readAll(json);
    return std::make_shared<const Ruleset>(std::move(reader.rules_));
  }

 private:
  void readAll(const JsonView& json) {
    // Check the format first, so that a later format's new fields are not reported as misspellings.
    if (const auto format = json.find("format"); format && format->json() != kFormat) {
      format->fail(Message("error.format", format->quoted(), kFormat));
    }
    json.allowOnly({"format", "name", "description", "aliases", "dice", "rolls", "boxes", "upper_bonus",
                    "ordered_pair", "extra_yahtzee", "columns"});
    const auto name = json.find("name");
    rules_.name_ = name ? name->text(limits::kNameBytes) : "house-rules";
    if (const auto text = json.find("description"))
      rules_.description_ = text->text(limits::kDescriptionBytes);
    rules_.aliases_ = readAliases(json);
    if (const auto dice = json.find("dice")) rules_.dice_ = dice->whole(kMaxDice - 1, kMaxDice);
    if (const auto rolls = json.find("rolls")) rules_.rolls_ = rolls->whole(1, kMaxRolls);
    for (const JsonView& box : json.require("boxes").items(1, kMaxBoxes)) addBox(box);
    if (const auto columns = json.find("columns")) {
      for (const JsonView& column : columns->items(1, kMaxColumns)) addColumn(column);
    } else {
      rules_.columns_.push_back({"free", ColumnKind::free, 1});
    }
    if (const auto bonus = json.find("upper_bonus")) readBonus(*bonus);
    if (const auto pair = json.find("ordered_pair")) readPair(*pair);
    if (const auto extra = json.find("extra_yahtzee")) readExtra(*extra);
    for (std::size_t column = 0; column < rules_.columns_.size(); ++column) {
      for (const BoxId box : BoxSet::firstN(rules_.boxes_.size()))
        rules_.cells_.push_back({static_cast<ColumnId>(column), box});
    }
    rules_.derived_ = std::make_shared<const Ruleset::Derived>(rules_);
  }

  void addBox(const JsonView& json) {
    Box box = readBox(json, rules_.dice_);
    if (fold(box.id) == fold(kExtraYahtzees)) json.fail(Message("error.rules_twice", box.id));
    for (const Box& other : rules_.boxes_) {
      const auto* face = std::get_if<pattern::Face>(&box.pattern);
      const auto* otherFace = std::get_if<pattern::Face>(&other.pattern);
      if (face != nullptr && otherFace != nullptr && face->face == otherFace->face) {
        json.fail(Message("error.rules_face_twice", face->face, other.id));
      }
      if (fold(other.id) == fold(box.id)) json.fail(Message("error.rules_twice", box.id));
    }
    rules_.boxes_.push_back(std::move(box));
  }

  void addColumn(const JsonView& json) {
    json.allowOnly({"id", "kind", "multiplier"});
    Column column;
    column.id = readId(json.require("id"));
    column.kind = static_cast<ColumnKind>(json.require("kind").choice(kKinds));
    if (const auto multiplier = json.find("multiplier"))
      column.multiplier = multiplier->whole(1, limits::kMultiplier);
    for (const Column& other : rules_.columns_) {
      if (fold(other.id) == fold(column.id)) json.fail(Message("error.rules_twice", column.id));
    }
    rules_.columns_.push_back(std::move(column));
  }

  BoxId boxNamed(const JsonView& field) const {
    const std::string id = field.text(limits::kNameBytes);
    std::vector<std::string> ids;
    for (const Box& box : rules_.boxes_) {
      if (fold(box.id) == fold(id)) return static_cast<BoxId>(ids.size());
      ids.push_back(box.id);
    }
    field.fail({Message("error.box_unknown", excerpt(id)), suggestion(id, ids)});
  }

  void readBonus(const JsonView& json) {
    json.allowOnly({"threshold", "points", "add_excess"});
    const auto isUpper = [](const Box& box) { return std::holds_alternative<pattern::Face>(box.pattern); };
    if (std::none_of(rules_.boxes_.begin(), rules_.boxes_.end(), isUpper))
      json.fail(Message("error.rules_no_faces"));
    const auto excess = json.find("add_excess");
    rules_.upperBonus_ = {json.require("threshold").whole(1, limits::kPoints),
                          json.require("points").whole(0, limits::kPoints), excess && excess->flag()};
  }

  void readPair(const JsonView& json) {
    json.allowOnly({"high", "low"});
    rules_.orderedPair_ = {boxNamed(json.require("high")), boxNamed(json.require("low"))};
    if (rules_.orderedPair_->high == rules_.orderedPair_->low) json.fail(Message("error.rules_pair_same"));
  }

  void readExtra(const JsonView& json) {
    json.allowOnly({"box", "points", "limit", "joker"});
    if (rules_.columns_.size() > 1) json.fail(Message("error.rules_extra_columns"));
    ExtraYahtzee extra;
    extra.box = boxNamed(json.require("box"));
    if (const auto points = json.find("points")) extra.points = points->whole(0, limits::kPoints);
    if (const auto limit = json.find("limit")) extra.limit = limit->whole(0, limits::kPoints);
    if (const auto joker = json.find("joker")) extra.joker = static_cast<Joker>(joker->choice(kJokers));
    rules_.extraYahtzee_ = extra;
  }

  Ruleset rules_;
};

Rules readRuleset(const Json& json) { return RulesetReader::read(JsonView(json, "rules")); }

Rules Ruleset::parse(std::string_view json) { return readRuleset(parseJson(decodeText(json), "rules")); }

Rules readRulesField(const JsonView& field) {
  if (field.json().is_object()) return readRuleset(field.json());
  return Ruleset::builtIn(field.text(limits::kDescriptionBytes));
}

std::string_view kindName(ColumnKind kind) { return kKinds[static_cast<int>(kind)]; }

Json rulesetJson(const Ruleset& rules) {
  Json json{{"format", kFormat}, {"name", rules.name()}};
  if (!rules.description().empty()) json["description"] = rules.description();
  if (!rules.aliases().empty()) json["aliases"] = rules.aliases();
  json["dice"] = rules.dice();
  json["rolls"] = rules.rolls();
  for (const Box& box : rules.boxes()) json["boxes"].push_back(boxJson(box));
  if (const auto& bonus = rules.upperBonus()) {
    json["upper_bonus"] = {{"threshold", bonus->threshold}, {"points", bonus->points}};
    if (bonus->addExcess) json["upper_bonus"]["add_excess"] = true;
  }
  if (const auto& pair = rules.orderedPair()) {
    json["ordered_pair"] = {{"high", rules.boxes()[pair->high].id}, {"low", rules.boxes()[pair->low].id}};
  }
  if (const auto& extra = rules.extraYahtzee()) {
    json["extra_yahtzee"] = {{"box", rules.boxes()[extra->box].id}, {"points", extra->points}};
    if (extra->limit) json["extra_yahtzee"]["limit"] = *extra->limit;
    json["extra_yahtzee"]["joker"] = kJokers[static_cast<int>(extra->joker)];
  }
  for (const Column& column : rules.columns()) {
    json["columns"].push_back({{"id", column.id}, {"kind", kindName(column.kind)}});
    if (column.multiplier != 1) json["columns"].back()["multiplier"] = column.multiplier;
  }
  if (json["columns"] == Json::array({{{"id", "free"}, {"kind", "free"}}})) json.erase("columns");
  return json;
}

std::string Ruleset::json() const { return dumpJson(rulesetJson(*this)); }

Rules oneColumn(const Ruleset& rules, ColumnKind kind) {
  Json json = rulesetJson(rules);
  json["name"] = std::string(firstBytes(excerpt(rules.name()), limits::kNameBytes / 2)) + " (" +
                 std::string(kindName(kind)) + ")";
  json["columns"] = Json::array({{{"id", kindName(kind)}, {"kind", kindName(kind)}}});
  return readRuleset(json);
}

}  // namespace yatz
