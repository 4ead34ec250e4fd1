#include "cli/protocol/protocol.hpp"
#include "engine/limits.hpp"
#include "engine/names.hpp"
#include "engine/ruleset_json.hpp"
#include "engine/sheet_text.hpp"

namespace yatz {
namespace {

constexpr std::size_t kLongestText = 10'000;

Dice readDice(const JsonView& field) {
  if (field.json().is_number()) return Dice::parse(field.quoted());
  if (!field.json().is_array()) return Dice::parse(field.text(kLongestText));
  Dice dice;
  for (const JsonView& die : field.items(0, kMaxDice)) dice = dice.with(die.whole(1, kFaces));
  return dice;
}

Cell readCell(const Ruleset& rules, const JsonView& field) {
  const std::string name = field.text(kLongestText);
  return field.reading([&] { return rules.cell(name); });
}

std::vector<Cell> readOpen(const Ruleset& rules, const JsonView& field) {
  if (field.json().is_string())
    return field.reading([&] { return readCells(rules, field.text(kLongestText)); });
  std::vector<Cell> cells;
  for (const JsonView& item : field.items(0, rules.cells().size())) cells.push_back(readCell(rules, item));
  return cells;
}

Sheet readSheet(const Rules& rules, const JsonView& request) {
  const auto filled = request.find("sheet");
  Sheet sheet = filled ? readSheetJson(rules, filled->json()) : Sheet(rules);
  SheetOutline outline;
  if (const auto open = request.find("open")) outline.open = readOpen(*rules, *open);
  if (const auto upper = request.find("upper")) outline.upper = upper->whole(0, limits::kPoints);
  if (const auto score = request.find("score")) outline.score = score->whole(-limits::kScore, limits::kScore);
  return outline.open || outline.upper || outline.score ? sheet.outlined(outline) : sheet;
}

std::optional<Roll> readRoll(const Ruleset& rules, const JsonView& request) {
  const auto dice = request.find("dice");
  const auto rollsLeft = request.find("rolls_left");
  const auto announced = request.find("announced");
  Roll roll{{}, rollsLeft ? rollsLeft->whole(0, rules.rolls() - 1) : rules.rolls() - 1};
  if (!dice) {
    if (announced) announced->fail(Message("error.needs_dice"));
    if (roll.rollsLeft != rules.rolls() - 1) rollsLeft->fail(Message("error.needs_dice"));
    return std::nullopt;
  }
  roll.dice = readDice(*dice);
  if (announced)
    roll.announced = announced->reading([&] { return findAnnounced(rules, announced->text(kLongestText)); });
  return roll;
}

Sheet readOpponent(const Rules& rules, const JsonView& field) {
  if (field.json().is_number()) {
    const int score = field.whole(-limits::kScore, limits::kScore);
    return field.reading([&] { return finishedSheet(rules, score); });
  }
  // A house rule may have a box called `open`, whose value is then a number.
  const bool isOutline = field.json().contains("open") && !field.json()["open"].is_number();
  if (isOutline) field.allowOnly({"sheet", "open", "upper", "score"});
  return field.reading([&] {
    Sheet sheet = isOutline ? readSheet(rules, JsonView(field.json())) : readSheetJson(rules, field.json());
    sheet.check();
    return sheet;
  });
}

/// The id of a request that is refused for naming a field twice.
std::string idDespite(const InputError& error, std::string_view text) {
  if (error.parts().front().key != "error.json_twice") return "";
  const Json json = Json::parse(text, nullptr, false);
  return json.contains("id") && json["id"].is_primitive() ? dumpJson(json["id"]) : "";
}

}  // namespace

Sheet finishedSheet(const Rules& rules, int score) {
  return Sheet(rules).outlined({std::vector<Cell>(), std::nullopt, score});
}

Request readRequest(const Json& json, const Rules& defaultRules) {
  const JsonView view(json);
  view.allowOnly({"id", "rules", "sheet", "dice", "rolls_left", "open", "upper", "score", "announced",
                  "target", "opponents", "move", "top", "explain"});
  const auto named = view.find("rules");
  const Rules rules = named ? readRulesField(*named) : defaultRules;
  Request request{{readSheet(rules, view), readRoll(*rules, view)}};
  if (const auto target = view.find("target"))
    request.question.target = target->whole(-limits::kTarget, limits::kTarget);
  if (const auto opponents = view.find("opponents")) {
    for (const JsonView& item : opponents->items(0, limits::kOpponents))
      request.question.opponents.push_back(readOpponent(rules, item));
  }
  if (const auto move = view.find("move")) request.move = Move::parse(*rules, move->text(kLongestText));
  if (const auto top = view.find("top")) request.top = top->whole(0, limits::kScore);
  if (const auto explain = view.find("explain")) request.explain = explain->flag();
  return request;
}

Response respond(Store& store, std::string_view text, const Rules& rules, Language language,
                 const Context& context) {
  std::string id;
  try {
    const Json json = parseJson(text, "request");
    if (const auto given = json.find("id"); given != json.end()) id = dumpJson(*given);
    const Request request = readRequest(json, rules);
    return {responseJson(request, answer(store, request, context), id)};
  } catch (const InputError& error) {
    return {errorJson(error, language, id.empty() ? idDespite(error, text) : id), true};
  } catch (const std::bad_alloc&) {
    return {errorJson(Error(Message("error.out_of_memory")), language, id), true};
  }
}

}  // namespace yatz
