// Reads a request for advice.
#include "engine/notation/names.hpp"
#include "engine/sheets/sheet_text.hpp"
#include "engine/text/limits.hpp"
#include "service/methods/advise.hpp"
#include "service/methods/fields.hpp"

namespace yatz {

Sheet readOpponent(const Rules& rules, const JsonView& field) {
  if (field.json().is_number()) {
    const int score = field.whole(-limits::kScore, limits::kScore);
    return field.reading([&] { return finishedSheet(rules, score); });
  }
  // A house rule may have a box called `open`, whose value is then a number.
  const bool isOutline = field.json().contains("open") && !field.json()["open"].is_number();
  Sheet sheet = isOutline ? readOutline(rules, field)
                          : field.reading([&] { return readSheetJson(rules, field.json()); });
  field.reading([&] { sheet.check(); });
  return sheet;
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
  const Rules rules = readRules(call, view);
  Request request{{readSheet(rules, view)}};
  // An impossible stock is to blame for any wrong count of rolls.
  if (rules->spareRolls()) request.question.sheet.check();
  const int rolls = rollsInTurn(request.question.sheet);
  std::optional<Roll>& roll = request.question.roll = readRoll(view, rolls, rolls - 1);
  if (roll) roll->allThrown = readFlag(view, "all_thrown");
  if (const auto announced = view.find("announced")) {
    if (!roll) announced->fail(Message(ErrorCode::missingField, "error.needs_dice"));
    roll->announced = announced->reading([&] { return findAnnounced(*rules, announced->text()); });
  }
  request.question.target = view.get<int>("target");
  for (const JsonView& item : view.list("opponents"))
    request.question.opponents.push_back(readOpponent(rules, item));
  if (const auto strength = view.find("strength")) {
    request.strength = static_cast<Strength>(strength->choice(kStrengthNames));
    request.seed = readSeed(view);
  }
  if (const auto move = view.find("move")) setMove(request, move->text());
  request.top = view.get<std::size_t>("top");
  request.explain = readFlag(view, "explain");
  return request;
}

}  // namespace yatz
