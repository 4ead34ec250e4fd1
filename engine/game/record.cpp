#include "engine/game/record.hpp"

#include <chrono>

#include "engine/rules/hands.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"
#include "engine/text/unicode.hpp"

namespace yatz {

std::string playerKey(std::string_view name) { return unicode::caseless(name); }

void checkName(std::string_view name) {
  if (name.size() > limits::kNameBytes)
    throw InputError("record", Message(ErrorCode::tooLarge, "error.too_long",
                                       {{"text", excerpt(name)}, {"limit", limits::kNameBytes}}));
}

bool isDate(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, "-");
  if (text.size() != std::string_view("2026-12-31").size() || parts.size() != 3 || parts[0].size() != 4 ||
      parts[1].size() != 2 || text.find_first_not_of("0123456789-") != std::string_view::npos)
    return false;
  const auto number = [&](std::size_t part) {
    return static_cast<unsigned>(parseWhole(parts[part]).value_or(0));
  };
  return std::chrono::year_month_day(std::chrono::year(static_cast<int>(number(0))),
                                     std::chrono::month(number(1)), std::chrono::day(number(2)))
      .ok();
}

void checkTurnDice(const Ruleset& rules, const RecordedTurn& turn) {
  if (turn.rolls.size() > limits::kTurnRolls)
    throw InputError("record",
                     Message(ErrorCode::tooLarge, "record.too_many_rolls", {{"limit", limits::kTurnRolls}}));
  for (const RecordedRoll& roll : turn.rolls) checkHand(rules.cup(), roll.dice, "record");
  if (turn.finalDice) checkHand(rules.cup(), *turn.finalDice, "record");
}

std::optional<std::size_t> servedWinner(const Record& record) {
  if (record.turns.empty()) return std::nullopt;
  const RecordedTurn& last = record.turns.back();
  const bool isServed = last.rolls.size() == 1 && !last.rolls[0].kept && !last.finalDice &&
                        winsIfServed(*record.rules, last.rolls[0].dice);
  return isServed ? std::optional(last.player) : std::nullopt;
}

}  // namespace yatz
