#include "service/study/odds.hpp"

#include <algorithm>

#include "cli/commands/commands.hpp"
#include "cli/commands/lesson.hpp"
#include "engine/notation/names.hpp"

namespace yatz {
namespace {

void runOdds(Invocation& call) {
  const Options& options = call.options;
  const Ruleset& rules = *call.rules();
  options.forbid("roll", {"rolls-left"});
  // A box's name may be several words, and may start with a figure; the dice are what follows it.
  const std::vector<std::string>& given = options.arguments(limits::kNameBytes);
  if (given.empty()) throw InputError("", Message("learn.odds_needs_box"));
  const auto isWord = [](const std::string& text) {
    return std::any_of(text.begin(), text.end(), [](unsigned char c) { return std::isalpha(c) != 0; });
  };
  const auto dice = std::max(std::find_if(given.rbegin(), given.rend(), isWord).base(), given.begin() + 1);
  OddsRequest request{call.rules(), boxForOdds(rules, join({given.begin(), dice}, " ")), std::nullopt,
                      options.whole("at-least", 1, limits::kPoints)};
  for (const char* flag : {"roll", "rolls-left"}) {
    if (dice == given.end() && options.has(flag))
      throw InputError(flag, Message(ErrorCode::missingField, "error.needs_dice"));
  }
  if (dice != given.end())
    request.roll = Roll{Dice::parse(join({dice, given.end()}, " ")),
                        options.whole("rolls-left", 0, limits::kTurnRolls)
                            .value_or(rules.rolls() - options.whole("roll", 1, rules.rolls()).value_or(1))};
  printLesson(call, oddsLesson(call.words, request));
}

}  // namespace

Command oddsCommand() {
  return {
      "odds",
      "BOX [DICE]",
      {{"roll", "N"}, {"rolls-left", "N"}, {"at-least", "N"}},
      {"yatz odds large-straight", "yatz odds full 22356 --roll 2", "yatz odds sixes 66123 --at-least 18"},
      runOdds};
}

}  // namespace yatz
