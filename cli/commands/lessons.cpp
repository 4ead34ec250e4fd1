// The commands that teach. Each makes a request of its flags, and prints the answer.
#include <fmt/format.h>
#include <algorithm>
#include <random>

#include "cli/commands/commands.hpp"
#include "cli/invocation/bot.hpp"
#include "cli/terminal/document_view.hpp"
#include "cli/terminal/output.hpp"
#include "engine/notation/ruleset_json.hpp"
#include "engine/notation/variant.hpp"
#include "engine/sheets/short_form.hpp"
#include "engine/text/spans.hpp"
#include "service/json/as_request.hpp"
#include "service/service.hpp"
#include "service/storage.hpp"
#include "service/study/guide.hpp"
#include "service/study/strategy.hpp"

namespace yatz {
namespace {

void printLesson(const Invocation& call, const Lesson& lesson) {
  call.json() ? printLine(dumpJson(lesson.json)) : print(drawDocument(call.words, lesson.document));
}

/// --strategy as a request's field. Call this before reading the rules, since a card's file may say which
/// game it is for.
Json strategyFrom(Invocation& call) {
  const std::optional<std::string> name = call.options.text("strategy");
  if (!name) return Json::object();
  std::error_code none;
  if (*name != "-" && name->find_first_of("./") == std::string::npos &&
      !std::filesystem::is_regular_file(*name, none))
    return {{"strategy", *name}};
  const std::string text = readText(*name, "strategy", call.encoding());
  try {
    const Json json = parseJson(text, "strategy");
    const JsonView card(json, "strategy");
    if (!call.options.has("rules")) call.useRules(gameOfCard(card));
    // The method reads the card again later. Reading it here lets an error name the file.
    readStrategyCard(*call.rules(), card);
    return {{"strategy", json}};
  } catch (const InputError& error) {
    throw error.field() == "strategy" ? error.within(atPlace(*name)) : error;
  }
}

/// Takes the only argument, if there is one, in place of --rules.
void useNamedGame(Invocation& call) {
  if (const auto& named = call.options.arguments(call.options.has("rules") ? 0 : 1); !named.empty())
    call.useRules(rulesFrom(named[0]));
}

/// The command line that would make the same card again.
std::string guideCommandLine(const Ruleset& rules, const Options& options) {
  std::string line = "yatz guide --rules " + (isBuiltIn(rules) ? rules.name() : "FILE") + " --max-rules " +
                     options.text("max-rules").value_or(std::to_string(kUsualCardRules));
  for (const std::string flag : {"passes", "seed"})
    line += options.has(flag) ? " --" + flag + ' ' + *options.text(flag) : "";
  return line;
}

/// A row for each score. The chances are summed from the top, so that the smallest keep their digits.
std::string statsCsv(const Json& distribution) {
  std::string rows;
  double atLeast = 0;
  for (auto row = distribution.rbegin(); row != distribution.rend(); ++row) {
    const double chance = row->at(1);
    rows.insert(0, fmt::format("{},{:.10g},{:.10g}\n", row->at(0).get<int>(), chance, atLeast += chance));
  }
  return "score,probability,at_least\n" + rows;
}

void runSweep(Invocation& call, const Rules& rules, const std::string& range,
              const std::optional<std::string>& page) {
  const std::optional<std::string> csv = call.outputFile("csv", OutputKind::sweepCsv);
  const Lesson lesson = teach(call.serviceFor(rules), "sweep", {{"set", range}});
  std::string rows = "setting,value,exact\n";
  for (const Json& row : lesson.json["sweep"])
    rows += fmt::format("{},{:.4f},{}\n", row["setting"].get<int>(), row["value"].get<double>(),
                        row["exact"].get<bool>() ? 1 : 0);
  if (csv) writeFile(*csv, rows);
  if (page) writeFile(*page, documentHtml(call.words, lesson.document));
  printLesson(call, lesson);
}

}  // namespace

void runGuide(Invocation& call) {
  const Options& options = call.options;
  useNamedGame(call);

  const std::optional<std::string> output = call.outputFile("output", OutputKind::strategyCard);
  const std::optional<std::string> page = call.outputFile("html", OutputKind::page);
  const Lesson lesson = teach(call.service(), "guide", options.fields({"max-rules", "passes", "seed"}));
  if (output) {
    Json card = lesson.json;
    card["command"] = guideCommandLine(*call.rules(), options);
    writeFile(*output, editableJson(card));
  }
  if (page) writeFile(*page, documentHtml(call.words, lesson.document));
  printLesson(call, lesson);
}

void runOdds(Invocation& call) {
  const Options& options = call.options;

  // A box's name may be several words, and may start with a figure; the dice are what follows it.
  const std::vector<std::string>& given = options.arguments(limits::kNameBytes);
  if (given.empty()) throw InputError("", Message("learn.odds_needs_box"));
  const auto isWord = [](const std::string& text) {
    return anyOf(text, [](unsigned char c) { return std::isalpha(c) != 0; });
  };
  const auto dice = std::max(std::find_if(given.rbegin(), given.rend(), isWord).base(), given.begin() + 1);
  Json request = options.fields({"roll", "rolls-left", "at-least"});
  request["box"] = join({given.begin(), dice}, " ");
  if (dice != given.end()) request["dice"] = join({dice, given.end()}, " ");
  printLesson(call, teach(call.service(), "odds", request));
}

void runCompare(Invocation& call) {
  const Options& options = call.options;
  std::vector<std::string> names = options.arguments(options.has("rules") ? 1 : 2);
  if (options.has("rules")) names.insert(names.begin(), *options.text("rules"));
  if (names.size() < (options.has("set") ? 1 : 2)) throw InputError("", Message("learn.compare_needs_games"));
  const std::optional<std::string> page = call.outputFile("html", OutputKind::page);
  const auto read = [](const std::string& name) {
    try {
      return rulesFrom(name);
    } catch (const InputError& error) {
      throw error.at("");
    }
  };
  // --set applies to the second game only.
  const Rules first = read(names.front());
  std::vector<std::string> settings = options.texts("set");
  const auto isRange = [](const std::string& setting) {
    const std::size_t dots = setting.find("..");
    return dots != std::string::npos && dots > 0 &&
           std::isdigit(static_cast<unsigned char>(setting[dots - 1])) != 0;
  };
  if (const auto range = std::find_if(settings.begin(), settings.end(), isRange); range != settings.end()) {
    const std::string swept = *range;
    settings.erase(range);
    if (names.size() > 1 || anyOf(settings, isRange)) throw InputError("set", Message("error.sweep_single"));
    return runSweep(call, settings.empty() ? first : withSettings(*first, settings), swept, page);
  }
  if (options.has("csv")) throw InputError("csv", Message("error.sweep_csv"));
  call.useRules(names.size() == 1 ? first : read(names.back()));
  const Lesson lesson =
      teach(call.service(), "compare", {{"rules", rulesField(*first)}, {"other", rulesField(*call.rules())}});
  if (page) writeFile(*page, documentHtml(call.words, lesson.document));
  printLesson(call, lesson);
}

void runStats(Invocation& call) {
  useNamedGame(call);
  const std::optional<std::string> csv = call.outputFile("csv", OutputKind::statsCsv);
  Json request = strategyFrom(call);
  request.update(shortForm(call.sheet(call.options.has("at-least"))));
  for (const std::string& scores : call.options.texts("at-least")) {
    for (const std::string_view score : split(scores, ","))
      request["at_least"].push_back(parseWhole(score) ? Json(*parseWhole(score)) : Json(score));
  }
  call.useTable();
  const Lesson lesson = teach(call.service(), "stats", request);
  if (csv) writeFile(*csv, statsCsv(lesson.json["distribution"]));
  printLesson(call, lesson);
}

void runSimulate(Invocation& call) {
  const Options& options = call.options;
  options.arguments(0);
  options.forbid("duel", {"target"});
  options.forbid("untrained", {"table"});
  options.forbid("bot", {"strategy"});
  const Json strategy = strategyFrom(call);
  Simulation simulation{call.sheet(),
                        options.count("games", 1, limits::kGames).value_or(kUsualGames),
                        options.count("seed", 0, UINT64_MAX).value_or(std::random_device()() % 1'000'000),
                        options.whole("target", -limits::kTarget, limits::kTarget),
                        options.has("duel"),
                        call.context.endgameStates,
                        readStrategy(call.service(), call.rules(), JsonView(strategy))};
  SimulationOptions more{options.has("untrained")};
  std::optional<FileWriter> csv;
  if (const auto path = call.outputFile("csv", OutputKind::simulationCsv))
    more.csv = [&file = csv.emplace(*path)](std::string_view row) { file.write(row); };
  call.useTable();
  std::optional<BotProcess> bot;
  if (const auto command = options.text("bot")) {
    bot.emplace(*command, call.context);
    simulation.strategy = Bot([&](const Sheet& sheet, const Roll& roll) { return bot->ask(sheet, roll); });
  }
  const Lesson lesson = simulationLesson(call.service(), simulation, more);
  if (csv) csv->finish();
  printLesson(call, lesson);
}

}  // namespace yatz
