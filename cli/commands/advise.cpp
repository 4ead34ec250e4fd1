#include "service/methods/advise.hpp"
#include "cli/commands/commands.hpp"
#include "cli/invocation/input.hpp"
#include "cli/terminal/advice_view.hpp"
#include "cli/terminal/output.hpp"
#include "cli/terminal/sheet_view.hpp"
#include "engine/notation/names.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

constexpr std::size_t kMovesShown = 5;

std::optional<Roll> rollFrom(const Options& options, const Ruleset& rules) {
  options.forbid("roll", {"rolls-left"});
  const std::vector<std::string>& dice = options.arguments(limits::kNameBytes);
  if (dice.empty()) {
    for (const char* flag : {"roll", "rolls-left", "announced", "explain"}) {
      if (options.has(flag)) throw InputError(flag, Message("error.needs_dice"));
    }
    return std::nullopt;
  }
  const int number = options.whole("roll", 1, rules.rolls()).value_or(1);
  Roll roll{Dice::parse(join(dice, " ")),
            options.whole("rolls-left", 0, rules.rolls() - 1).value_or(rules.rolls() - number)};
  if (const auto box = options.text("announced")) roll.announced = findAnnounced(rules, *box);
  return roll;
}

std::vector<Sheet> opponentsFrom(const Options& options, const Rules& rules) {
  std::vector<Sheet> opponents;
  for (const std::string& given : options.texts("against")) {
    try {
      const std::optional<int> finalScore = parseWhole(given);
      const GivenSheets sheets =
          finalScore ? GivenSheets{finishedSheet(rules, *finalScore)} : sheetsFrom(rules, given);
      sheets.sheet.check();
      // A record of several players gives all but the one to move, who is taken to be the one asking.
      if (sheets.others.empty()) opponents.push_back(sheets.sheet);
      opponents.insert(opponents.end(), sheets.others.begin(), sheets.others.end());
    } catch (const InputError& error) {
      if (given.find(',') != std::string::npos &&
          given.find_first_not_of("0123456789, ") == std::string::npos)
        throw InputError("against", Message("error.against_each"));
      throw error.at("against").within(Message("error.opponent", opponents.size() + 1));
    }
  }
  return opponents;
}

/// Refuses words among the dice. They come from a flag's value without quotes, as in `--move score chance`.
void refuseStrayWords(const Options& options) {
  const std::vector<std::string>& arguments = options.arguments(limits::kNameBytes);
  if (!options.has("sheet") && !options.has("open") && !options.has("move")) return;
  const auto word = std::find_if(arguments.begin(), arguments.end(), [](const std::string& argument) {
    return std::isalpha(static_cast<unsigned char>(argument[0])) != 0;
  });
  options.arguments(word - arguments.begin());
}

void runAdvise(Invocation& call) {
  const Options& options = call.options;
  options.forbid("all", {"top"});
  refuseStrayWords(options);
  Request request{{call.sheet(), rollFrom(options, *call.rules()),
                   options.whole("target", -limits::kTarget, limits::kTarget),
                   opponentsFrom(options, call.rules())}};
  if (const auto move = options.text("move")) setMove(request, *move);
  request.top = options.whole("top", 1, limits::kScore);
  request.explain = options.has("explain");
  call.useTable();
  const Answer result = answer(call.service(), request);
  if (call.json()) return printLine(responseJson(request, result));

  std::string text =
      drawAnswer(call.words, request, result,
                 options.has("all") ? result.advice.moves.size() : request.top.value_or(kMovesShown));
  const Sheet& sheet = request.question.sheet;
  if (call.rules()->columns().size() > 1 && sheet.turnsLeft() < std::ssize(call.rules()->cells()))
    text += '\n' + drawSheets(call.words, {&sheet, 1});
  const std::string note = caveat(call.words, request.question, result, printable(call.rulesName()));
  print(note.empty() ? text : text + '\n' + note + '\n');
}

}  // namespace

Command adviseCommand() {
  return {"advise",
          "[DICE]",
          withSheetFlags({{"roll", "N"},
                          {"rolls-left", "N"},
                          {"announced", "BOX"},
                          {"target", "N"},
                          {"against", "SHEET", true},
                          {"all"},
                          {"top", "N"},
                          {"explain"},
                          {"move", "MOVE"},
                          {"table", "FILE"},
                          {"endgame-states", "N"}}),
          {"yatz advise 11666", R"(yatz advise 2 3 4 4 6 --roll 2 --sheet "ones=3, sixes=24, chance=22")",
           "yatz advise 33345 --roll 3 --open threes,chance,yahtzee --upper 55",
           R"(yatz advise 11666 --explain --move "keep 66")",
           "yatz advise 23446 --open fours,large-straight,yahtzee --upper 54 --score 170 --target 240",
           R"(yatz advise 12456 --rules yams-down-up --sheet "down: 3 6 9; up: 0 65")"},
          runAdvise};
}

}  // namespace yatz
