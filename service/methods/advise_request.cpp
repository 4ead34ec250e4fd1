// Reads a request for advice.
#include "engine/notation/names.hpp"
#include "engine/sheets/sheet_text.hpp"
#include "engine/text/limits.hpp"
#include "service/methods/advise.hpp"
#include "service/methods/fields.hpp"

namespace yatz {
namespace {

std::optional<Roll> readRoll(const Sheet& sheet, const JsonView& request) {
  const Ruleset& rules = *sheet.rules();
  const int rerolls = rollsInTurn(sheet) - 1;
  const auto dice = request.find("dice");
  const auto rollsLeft = request.find("rolls_left");
  const auto announced = request.find("announced");
  Roll roll{
      {}, rollsLeft ? rollsLeft->whole(0, rerolls) : rerolls, std::nullopt, readFlag(request, "all_thrown")};
  if (!dice) {
    if (announced) announced->fail(Message(ErrorCode::missingField, "error.needs_dice"));
    if (roll.rollsLeft != rerolls) rollsLeft->fail(Message(ErrorCode::missingField, "error.needs_dice"));
    return std::nullopt;
  }
  roll.dice = readDice(*dice);
  if (announced)
    roll.announced = announced->reading([&] { return findAnnounced(rules, announced->text(kLongestText)); });
  return roll;
}

}  // namespace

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

Sheet finishedSheet(const Rules& rules, int score) {
  return Sheet(rules).outlined({std::vector<Cell>(), std::nullopt, score});
}

void setMove(Request& request, std::string_view text) {
  const Ruleset& rules = *request.question.sheet.rules();
  if (fold(text) == "best" && !boxCalled(rules, text)) {
    request.strength = request.strength.value_or(Strength::perfect);
  } else {
    request.move = Move::parse(rules, text);
  }
}

Request readRequest(const Call& call, const JsonView& view) {
  view.allowOnly({"id", "rules", "sheet", "dice", "rolls_left", "open", "upper", "score", "announced",
                  "all_thrown", "target", "opponents", "move", "top", "explain", "strength", "seed"});
  const Rules rules = readRules(call, view);
  Request request{{readSheet(rules, view)}};
  // An impossible stock is to blame for any wrong count of rolls.
  if (rules->spareRolls()) request.question.sheet.check();
  request.question.roll = readRoll(request.question.sheet, view);
  if (const auto target = view.find("target"))
    request.question.target = target->whole(-limits::kTarget, limits::kTarget);
  if (const auto opponents = view.find("opponents")) {
    for (const JsonView& item : opponents->items(0, limits::kOpponents))
      request.question.opponents.push_back(readOpponent(rules, item));
  }
  if (const auto strength = view.find("strength")) {
    request.strength = static_cast<Strength>(strength->choice(kStrengthNames));
    request.seed = readSeed(view);
  }
  if (const auto move = view.find("move")) setMove(request, move->text(kLongestText));
  if (const auto top = view.find("top")) request.top = top->whole(0, limits::kScore);
  request.explain = readFlag(view, "explain");
  return request;
}

}  // namespace yatz
