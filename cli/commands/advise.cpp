#include "service/methods/advise.hpp"
#include "cli/commands/commands.hpp"
#include "cli/invocation/input.hpp"
#include "cli/terminal/advice_view.hpp"
#include "cli/terminal/document_view.hpp"
#include "cli/terminal/output.hpp"
#include "engine/notation/names.hpp"
#include "engine/rules/derived.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/spans.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

constexpr std::size_t kMovesShown = 5;

std::optional<Roll> rollFrom(const Options& options, const Sheet& sheet) {
  const Ruleset& rules = *sheet.rules();
  const int rolls = rollsInTurn(sheet);
  options.forbid("roll", {"rolls-left"});
  const std::vector<std::string>& dice = options.arguments(limits::kNameBytes);
  if (dice.empty()) {
    for (const char* flag : {"roll", "rolls-left", "announced", "all-thrown", "explain"}) {
      if (options.has(flag)) throw InputError(flag, Message(ErrorCode::missingField, "error.needs_dice"));
    }
    return std::nullopt;
  }
  if (rules.spareRolls() && !sheet.knowsSpareRolls() && options.whole("roll", 1, limits::kTurnRolls) > rolls)
    throw InputError("roll", Message("error.roll_needs_stock", {{"count", rolls}}));
  const int number = options.whole("roll", 1, rolls).value_or(1);
  Roll roll{Dice::parse(join(dice, " "), rules.cup()),
            options.whole("rolls-left", 0, rolls - 1).value_or(rolls - number), std::nullopt,
            options.has("all-thrown")};
  if (const auto box = options.text("announced")) roll.announced = findAnnounced(rules, *box);
  return roll;
}

/// One value of --against. A record of several players gives all but the one to move, who is the one asking.
std::vector<Sheet> opponentsIn(Invocation& call, const SheetSource& source) {
  const Rules& rules = call.rules();
  const std::string_view text = trim(source.text);
  if (source.path.empty() && text.empty()) throw InputError("against", Message("error.against_empty"));
  if (const std::optional<int> finalScore = source.path.empty() ? parseWhole(text) : std::nullopt) {
    const auto subtracts = [](const Box& box) { return box.subtract; };
    if (text.starts_with('+') || (*finalScore < Sheet(rules).score() && !anyOf(rules->boxes(), subtracts)))
      throw InputError("against", Message("error.against_lead", {{"text", excerpt(text)}}));
    return {finishedSheet(rules, *finalScore)};
  }
  if (const Rules named = source.namedRules(); named && named->derived().meaning != rules->derived().meaning)
    throw InputError(
        "against", {atPlace(source.path),
                    Message("error.against_rules", {{"theirs", asGame(*named)}, {"game", asGame(*rules)}})});
  if (Json json = text.starts_with('{') ? parseJson(text, "against") : Json(); json.contains("open")) {
    json.erase("rules");
    return {readOpponent(rules, JsonView(json, "against"))};
  }
  const auto* shortForm = R"('{"open": "chance", "score": 190, "sheet": "yahtzee=0"}')";
  if (source.path.empty() && text.find("open=") != std::string_view::npos)
    throw InputError("against", Message("error.against_short", {{"example", shortForm}}));
  const GivenSheets given = call.readSheets(source);
  if (!given.notes.unscored.empty())
    throw InputError("against", Message("error.against_unscored", {{"example", shortForm}}));
  given.sheet.check();
  return given.others.empty() ? std::vector{given.sheet} : given.others;
}

std::vector<Sheet> opponentsFrom(Invocation& call) {
  std::vector<Sheet> opponents;
  for (const SheetSource& source : call.sources("against")) {
    try {
      for (Sheet& sheet : opponentsIn(call, source)) opponents.push_back(std::move(sheet));
    } catch (const InputError& error) {
      if (source.text.find(',') != std::string::npos &&
          source.text.find_first_not_of("0123456789, ") == std::string::npos)
        throw InputError("against", Message("error.against_each"));
      throw error.at("against").within(Message("error.opponent", {{"number", opponents.size() + 1}}));
    }
  }
  return opponents;
}

/// The note under the advice: which game it is for, what was assumed, and the opponents' scores.
std::string premises(Invocation& call, const Question& question) {
  const Words& words = call.words;
  const Options& options = call.options;
  std::vector<std::string> assumed;
  if (!options.has("sheet") && !options.has("open")) assumed.push_back(words("advice.assumed_sheet"));
  if (question.roll && rollsInTurn(question.sheet) > 1 && !options.has("roll") && !options.has("rolls-left"))
    assumed.push_back(words("advice.assumed_roll"));
  const auto lacksStock = [&](const Sheet& sheet) {
    return call.rules()->spareRolls() && !sheet.knowsSpareRolls() && sheet.turnsLeft() > 0 &&
           sheet.turnsLeft() < std::ssize(call.rules()->cells());
  };
  if (lacksStock(question.sheet))
    assumed.push_back(words("advice.assumed_spare", {{"count", question.sheet.spareRolls()}}));
  if (const auto other = std::find_if(question.opponents.begin(), question.opponents.end(), lacksStock);
      other != question.opponents.end())
    assumed.push_back(words("advice.assumed_their_spare", {{"count", other->spareRolls()}}));
  std::string text = words("advice.game", {{"game", asTitle(*call.rules())}});
  if (!assumed.empty()) text += ' ' + words("advice.assumed", {{"premises", assumed}});
  for (const Sheet& other : question.opponents)
    text += ' ' + (other.turnsLeft() == 0 ? words("advice.against_finished", {{"points", other.score()}})
                                          : words("advice.against_playing",
                                                  {{"count", other.turnsLeft()}, {"points", other.score()}}));
  return text;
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

}  // namespace

void runAdvise(Invocation& call) {
  const Options& options = call.options;
  options.forbid("all", {"top"});
  refuseStrayWords(options);
  const Sheet sheet = call.sheet();
  Request request{{sheet, rollFrom(options, sheet),
                   options.whole("target", -limits::kTarget, limits::kTarget), opponentsFrom(call)}};
  if (const auto move = options.text("move")) setMove(request, *move);
  request.top = options.whole("top", 1, limits::kScore);
  request.explain = options.has("explain");
  call.useTable();
  const Answer result = answer(call.service(), request);
  if (call.json()) return printLine(responseJson(call.words, request, result));

  std::string text =
      drawAnswer(call.words, request, result,
                 options.has("all") ? result.advice.moves.size() : request.top.value_or(kMovesShown), true);
  if (call.rules()->columns().size() > 1 && sheet.turnsLeft() < std::ssize(call.rules()->cells()))
    text += '\n' + drawSheets(call.words, {&sheet, 1});
  const std::string note = caveat(call.words, request.question, result, printable(call.rulesName()));
  print(text + '\n' + dim(premises(call, request.question)) + '\n' + (note.empty() ? "" : note + '\n'));
}

}  // namespace yatz
