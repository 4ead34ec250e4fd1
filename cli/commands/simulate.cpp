#include <random>

#include "cli/commands/commands.hpp"
#include "cli/terminal/output.hpp"
#include "engine/limits.hpp"
#include "engine/text/json.hpp"
#include "engine/text/text.hpp"
#include "solver/learn/learned_source.hpp"
#include "solver/play/simulation.hpp"

namespace yatz {
namespace {

std::string csvHeader(const Simulation& simulation) {
  const Ruleset& rules = *simulation.start.rules();
  std::string text = "game";
  for (const Cell cell : rules.cells()) text += ',' + rules.cellName(cell);
  return text + ",upper_bonus" + (rules.extraYahtzee() ? ",extra_yahtzee_bonus" : "") + ",score" +
         (simulation.duel ? ",opponent_score\n" : "\n");
}

std::string csvRow(std::uint64_t number, const PlayedGame& game) {
  const Sheet& sheet = game.sheet;
  const Ruleset& rules = *sheet.rules();
  std::string text = std::to_string(number);
  const auto add = [&](std::optional<int> value) { text += value ? ',' + std::to_string(*value) : ","; };
  for (const Cell cell : rules.cells()) add(sheet.points(cell));
  int bonus = 0;
  for (ColumnId column = 0; column < std::ssize(rules.columns()); ++column)
    bonus += sheet.upperBonus(column) * rules.columns()[column].multiplier;
  add(bonus);
  if (const auto& extra = rules.extraYahtzee()) add(sheet.extraYahtzees() * extra->points);
  add(sheet.score());
  if (game.opponentScore) add(game.opponentScore);
  return text + '\n';
}

void report(const Invocation& call, const Simulation& simulation, const Tally& scores,
            const Tally& successes) {
  const Words& words = call.words;
  const std::string& name = simulation.start.rules()->name();
  if (call.json()) {
    Json json{{"rules", name},         {"seed", simulation.seed}, {"games", simulation.games},
              {"mean", scores.mean()}, {"sd", scores.sd()},       {"stderr", scores.standardError()}};
    if (simulation.target || simulation.duel)
      json.update({{"rate", successes.mean()}, {"rate_stderr", successes.standardError()}});
    if (!simulation.start.knowsScore()) json["to_come"] = true;
    return printLine(dumpJson(json));
  }
  printLine(bold(words("work.simulated", words.count(simulation.games), printable(name),
                       words.number(scores.mean()), words.number(scores.standardError()),
                       words.number(scores.sd()))));
  const std::string rate = words.percent(successes.mean());
  const std::string error = words.percent(successes.standardError());
  if (simulation.target) printLine(words("work.simulated_target", *simulation.target, rate, error));
  if (simulation.duel) printLine(words("work.simulated_duel", rate, error));
  if (!simulation.start.knowsScore()) printLine(words("work.simulated_to_come"));
  printLine(dim(words("work.simulated_seed", simulation.games, simulation.seed)));
}

void runSimulate(Invocation& call) {
  const Options& options = call.options;
  options.arguments(0);
  options.forbid("duel", {"target"});
  options.forbid("untrained", {"table"});
  Simulation simulation{call.sheet(), options.count("games", 1, limits::kGames).value_or(10'000),
                        options.count("seed", 0, UINT64_MAX).value_or(std::random_device()() % 1'000'000),
                        options.whole("target", -limits::kTarget, limits::kTarget), options.has("duel")};
  if (simulation.target && !simulation.start.knowsScore())
    throw InputError("score", Message("error.score_needed"));
  simulation.endgameStates = call.context.endgameStates.value_or(simulation.endgameStates);
  std::optional<FileWriter> csv;
  if (const auto path = call.outputFile("csv")) csv.emplace(*path).write(csvHeader(simulation));
  call.useTable();
  const std::shared_ptr<Shelf> shelf = call.store().shelf(call.rules());
  if (options.has("untrained")) useColumnValues(call.store(), *shelf, call.context);

  Tally scores;
  Tally successes;
  std::uint64_t played = 0;
  simulate(call.store(), simulation, call.context, [&](const PlayedGame& game) {
    scores.add(game.sheet.score());
    successes.add(game.success);
    if (csv) csv->write(csvRow(++played, game));
  });
  if (csv) csv->finish();
  report(call, simulation, scores, successes);
}

}  // namespace

Command simulateCommand() {
  return {"simulate",
          "",
          withSheetFlags({{"games", "N"},
                          {"seed", "N"},
                          {"target", "N"},
                          {"duel"},
                          {"csv", "FILE"},
                          {"table", "FILE"},
                          {"untrained"},
                          {"endgame-states", "N"}}),
          {"yatz simulate --games 10000 --seed 1",
           "yatz simulate --rules yacht --games 2000 --seed 1 --target 200",
           "yatz simulate --rules yacht --games 2000 --seed 1 --duel --csv games.csv"},
          runSimulate};
}

}  // namespace yatz
