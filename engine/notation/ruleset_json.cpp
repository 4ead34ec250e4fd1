// The ruleset format: reading it with every check, and writing it back.
#include "engine/notation/ruleset_json.hpp"

#include "engine/notation/box_json.hpp"
#include "engine/notation/names.hpp"
#include "engine/notation/ruleset_limits.hpp"
#include "engine/notation/variant.hpp"
#include "engine/rules/derived.hpp"
#include "engine/rules/pattern.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/spans.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

constexpr int kFormat = 1;
constexpr std::array<std::string_view, 5> kJokers{"none", "free", "forced", "maximum", "matching"};
constexpr std::array<std::string_view, 7> kKinds{"free",      "down",    "up",    "dry",
                                                 "announced", "outward", "inward"};

Json columnJson(const Ruleset& rules, const Column& column) {
  Json json{{"id", column.id}, {"kind", kindName(column.kind)}};
  if (column.middle != 0) json["middle"] = rules.boxes()[column.middle].id;
  if (column.allThrown) json["all_thrown"] = true;
  if (column.multiplier != 1) json["multiplier"] = column.multiplier;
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
    rules_.name_ = json.get<std::string>("name", "house-rules");
    rules_.description_ = json.get<std::string>("description", "");
    rules_.aliases_ = json.get("aliases", rules_.aliases_);
    readTurn(json);
    const std::vector<JsonView> boxes = json.list("boxes");
    for (const JsonView& box : boxes) addBox(box);
    for (std::size_t box = 0; box < boxes.size(); ++box) {
      if (const auto after = boxes[box].find("after")) readAfter(*after, box);
    }
    for (const JsonView& column : json.list("columns")) addColumn(column);
    if (rules_.columns_.empty()) rules_.columns_.push_back({"free", ColumnKind::free, 1});
    if (const auto bonus = json.find("upper_bonus")) readBonus(*bonus);
    if (const auto pair = json.find("ordered_pair")) readPair(*pair);
    if (const auto extra = json.find("extra_yahtzee")) readExtra(*extra);
    if (const auto product = json.find("product")) readProduct(*product);
    for (const JsonView& award : json.list("awards")) addAward(award);
    if (const auto served = json.find("served_win")) rules_.servedWin_ = boxNamed(*served);
    for (std::size_t column = 0; column < rules_.columns_.size(); ++column) {
      for (const BoxId box : BoxSet::firstN(rules_.boxes_.size()))
        rules_.cells_.push_back({static_cast<ColumnId>(column), box});
    }
    rules_.derived_ = std::make_shared<const Ruleset::Derived>(rules_);
    checkLimits(rules_, json);
  }

  void readTurn(const JsonView& json) {
    Cup& cup = rules_.cup_;
    cup = {json.get("dice", cup.dice), json.get("faces", cup.faces)};
    if (const std::vector<JsonView> ends = json.list("odd_die"); !ends.empty())
      cup.odd = {ends[0].whole(), ends[1].whole(ends[0].whole(), kNumbers - 1)};
    const auto scored = json.find("scored_dice");
    rules_.scoredDice_ = scored ? scored->whole(1, cup.dice) : cup.dice;
    rules_.rolls_ = json.get("rolls", rules_.rolls_);
    rules_.lastTurnRolls_ = json.get("last_turn_rolls", rules_.rolls_);
    const auto field = json.find("spare_rolls");
    if (!field) return;
    const SpareRolls spare{field->get("start", 0), field->get("save", false), field->get<int>("per_turn")};
    if (spare.save && spare.perTurn)
      field->require("per_turn").fail(Message(ErrorCode::badRules, "error.rules_with", {{"field", "save"}}));
    if (spare.start > 0 || spare.save) rules_.spareRolls_ = spare;
  }

  void readAfter(const JsonView& field, BoxId box) {
    rules_.boxes_[box].after = boxNamed(field);
    // Only this box's link is new, so any circle goes through it.
    for (auto gate = rules_.boxes_[box].after; gate; gate = rules_.boxes_[*gate].after) {
      if (gate == box)
        field.fail(
            Message(ErrorCode::badRules, "error.rules_after_itself", {{"box", rules_.boxes_[box].id}}));
    }
  }

  void addBox(const JsonView& json) {
    Box box = readBox(json, rules_.cup_, rules_.scoredDice_);
    if (fold(box.id) == fold(kExtraYahtzees) || (rules_.spareRolls_ && fold(box.id) == fold(kSpareRolls)))
      json.fail(Message(ErrorCode::badRules, "error.rules_twice", {{"text", box.id}}));
    for (const Box& other : rules_.boxes_) {
      const auto* face = solePattern<pattern::Face>(box);
      const auto* otherFace = solePattern<pattern::Face>(other);
      if (face != nullptr && otherFace != nullptr && face->face == otherFace->face) {
        json.fail(Message(ErrorCode::badRules, "error.rules_face_twice",
                          {{"face", face->face}, {"box", other.id}}));
      }
      if (fold(other.id) == fold(box.id))
        json.fail(Message(ErrorCode::badRules, "error.rules_twice", {{"text", box.id}}));
    }
    rules_.boxes_.push_back(std::move(box));
  }

  void addColumn(const JsonView& json) {
    Column column{readId(json.require("id")), static_cast<ColumnKind>(json.require("kind").choice(kKinds)),
                  json.get("multiplier", 1)};
    if (column.kind == ColumnKind::outward || column.kind == ColumnKind::inward) {
      column.middle = boxNamed(json.require("middle"));
      if (column.middle == 0)
        json.require("middle").fail(Message(ErrorCode::badRules, "error.rules_middle_first"));
    } else if (const auto middle = json.find("middle")) {
      middle->fail(Message(ErrorCode::badRules, "error.rules_middle"));
    }
    if (const auto thrown = json.find("all_thrown"); thrown && thrown->flag()) {
      if (column.kind != ColumnKind::dry && column.kind != ColumnKind::announced)
        thrown->fail(Message(ErrorCode::badRules, "error.rules_all_thrown"));
      column.allThrown = true;
    }
    for (const Column& other : rules_.columns_) {
      if (fold(other.id) == fold(column.id))
        json.fail(Message(ErrorCode::badRules, "error.rules_twice", {{"text", column.id}}));
    }
    rules_.columns_.push_back(std::move(column));
  }

  BoxId boxNamed(const JsonView& field) const {
    const std::string& id = field.text();
    std::vector<std::string> ids;
    for (const Box& box : rules_.boxes_) {
      if (fold(box.id) == fold(id)) return static_cast<BoxId>(ids.size());
      ids.push_back(box.id);
    }
    field.fail(
        {Message(ErrorCode::unknownBox, "error.box_unknown", {{"text", excerpt(id)}}), suggestion(id, ids)});
  }

  void readBonus(const JsonView& json) {
    if (!anyOf(rules_.boxes_, isFaceBox)) json.fail(Message(ErrorCode::badRules, "error.rules_no_faces"));
    std::vector<BonusStep> steps;
    const auto addStep = [&](const JsonView& step) {
      const int below = steps.empty() ? 0 : steps.back().threshold;
      steps.push_back(
          {step.require("threshold").whole(below + 1, limits::kPoints), step.require("points").whole()});
    };
    addStep(json);
    for (const JsonView& step : json.list("steps")) addStep(step);
    rules_.upperBonus_ = {std::move(steps), json.get("add_excess", false)};
  }

  void readPair(const JsonView& json) {
    rules_.orderedPair_ = {boxNamed(json.require("high")), boxNamed(json.require("low"))};
    if (rules_.orderedPair_->high == rules_.orderedPair_->low)
      json.fail(Message(ErrorCode::badRules, "error.rules_pair_same"));
  }

  void readProduct(const JsonView& json) {
    const Product product{boxNamed(json.require("high")), boxNamed(json.require("low")),
                          boxNamed(json.require("times"))};
    if (product.high == product.low || product.high == product.times || product.low == product.times)
      json.fail(Message(ErrorCode::badRules, "error.rules_product_same"));
    rules_.product_ = product;
  }

  void readExtra(const JsonView& json) {
    ExtraYahtzee extra{boxNamed(json.require("box")), json.get("points", 0), json.get<int>("limit")};
    if (const auto joker = json.find("joker")) extra.joker = static_cast<Joker>(joker->choice(kJokers));
    if (rules_.columns_.size() > 1 &&
        (extra.limit || extra.joker == Joker::forced || extra.joker == Joker::matching))
      json.fail(Message(ErrorCode::badRules, "error.rules_extra_columns"));
    rules_.extraYahtzee_ = extra;
  }

  void addAward(const JsonView& json) {
    const auto box = json.find("box");
    const auto count = json.find("count");
    if (count.has_value() == json.find("total").has_value() || (count && !box))
      json.fail(Message(ErrorCode::badRules, "error.rules_award"));
    Award award{box ? std::optional(boxNamed(*box)) : std::nullopt, count.has_value()};
    award.threshold =
        count ? count->whole(1, static_cast<int>(rules_.columns_.size())) : json.require("total").whole();
    award.points =
        json.require("points").whole(!box && award.threshold == 0 ? -limits::kPoints : 0, limits::kPoints);
    rules_.awards_.push_back(award);
  }

  Ruleset rules_;
};

const Schema& rulesetSchema() {
  static const Schema kSchema("ruleset-in-full");
  return kSchema;
}

Rules readSoundRuleset(const Json& json) { return RulesetReader::read(JsonView(json, "rules")); }

Rules readRuleset(const Json& json) {
  const JsonView view(json, "rules");
  if (view.find("extends")) return readRuleset(variantJson(view));
  checkFormat(view, kFormat);
  rulesetSchema().check(view);
  return RulesetReader::read(view);
}

Rules Ruleset::parse(std::string_view json) { return readRuleset(parseJson(tidyText(json), "rules")); }

Rules readRulesField(const JsonView& field) {
  if (field.json().is_object()) return readRuleset(field.json());
  return Ruleset::builtIn(field.text(limits::kDescriptionBytes));
}

std::string_view kindName(ColumnKind kind) { return kKinds[static_cast<int>(kind)]; }

std::string_view jokerName(Joker joker) { return kJokers[static_cast<int>(joker)]; }

Json rulesetJson(const Ruleset& rules) {
  Json json{{"format", kFormat}, {"name", rules.name()}};
  if (!rules.description().empty()) json["description"] = rules.description();
  if (!rules.aliases().empty()) json["aliases"] = rules.aliases();
  json["dice"] = rules.dice();
  if (rules.cup().faces != Cup().faces) json["faces"] = rules.cup().faces;
  if (const auto& odd = rules.cup().odd) json["odd_die"] = {odd->low, odd->high};
  if (rules.scoredDice() != rules.dice()) json["scored_dice"] = rules.scoredDice();
  json["rolls"] = rules.rolls();
  if (rules.lastTurnRolls() != rules.rolls()) json["last_turn_rolls"] = rules.lastTurnRolls();
  if (const auto& spare = rules.spareRolls())
    json["spare_rolls"] = {{"start", spare->start}, {"save", spare->save}};
  if (const auto& spare = rules.spareRolls(); spare && spare->perTurn)
    json["spare_rolls"]["per_turn"] = *spare->perTurn;
  for (const Box& box : rules.boxes()) json["boxes"].push_back(boxJson(rules, box));
  if (const auto& bonus = rules.upperBonus()) {
    const BonusStep& first = bonus->steps.front();
    json["upper_bonus"] = {{"threshold", first.threshold}, {"points", first.points}};
    if (bonus->addExcess) json["upper_bonus"]["add_excess"] = true;
    for (const auto& [threshold, points] : std::span(bonus->steps).subspan(1))
      json["upper_bonus"]["steps"].push_back({{"threshold", threshold}, {"points", points}});
  }
  if (const auto& product = rules.product()) {
    json["product"] = {{"high", rules.boxes()[product->high].id},
                       {"low", rules.boxes()[product->low].id},
                       {"times", rules.boxes()[product->times].id}};
  }
  if (const auto& pair = rules.orderedPair()) {
    json["ordered_pair"] = {{"high", rules.boxes()[pair->high].id}, {"low", rules.boxes()[pair->low].id}};
  }
  if (const auto& extra = rules.extraYahtzee()) {
    json["extra_yahtzee"] = {{"box", rules.boxes()[extra->box].id}, {"points", extra->points}};
    if (extra->limit) json["extra_yahtzee"]["limit"] = *extra->limit;
    json["extra_yahtzee"]["joker"] = jokerName(extra->joker);
  }
  for (const Column& column : rules.columns()) json["columns"].push_back(columnJson(rules, column));
  if (json["columns"] == Json::array({{{"id", "free"}, {"kind", "free"}}})) json.erase("columns");
  for (const Award& award : rules.awards()) {
    Json& own = json["awards"].emplace_back(Json::object());
    if (award.box) own["box"] = rules.boxes()[*award.box].id;
    own.update({{award.isCount ? "count" : "total", award.threshold}, {"points", award.points}});
  }
  if (const auto box = rules.servedWin()) json["served_win"] = rules.boxes()[*box].id;
  return json;
}

std::string Ruleset::json() const { return dumpJson(rulesetJson(*this)); }

Rules oneColumn(const Ruleset& rules, Column column) {
  column.id = kindName(column.kind);
  column.multiplier = 1;
  Json json = rulesetJson(rules);
  json["name"] =
      std::string(firstBytes(excerpt(rules.name()), limits::kNameBytes / 2)) + " (" + column.id + ")";
  json["columns"] = Json::array({columnJson(rules, column)});
  for (const char* key : {"last_turn_rolls", "spare_rolls", "awards", "served_win"}) json.erase(key);
  if (rules.columns().size() > 1) json.erase("extra_yahtzee");
  return readSoundRuleset(json);
}

}  // namespace yatz
