#include <random>

#include "cli/commands/commands.hpp"
#include "cli/terminal/output.hpp"
#include "engine/text/json.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"
#include "service/methods/simulate.hpp"
#include "service/storage.hpp"

namespace yatz {
namespace {

void report(const Words& words, const Simulation& simulation, const SimulationResult& result) {
  const auto& [scores, successes] = result;
  const std::string& name = simulation.start.rules()->name();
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
  const Simulation simulation{
      call.sheet(),
      options.count("games", 1, limits::kGames).value_or(kUsualGames),
      options.count("seed", 0, UINT64_MAX).value_or(std::random_device()() % 1'000'000),
      options.whole("target", -limits::kTarget, limits::kTarget),
      options.has("duel"),
      call.context.endgameStates};
  SimulationOptions more{options.has("untrained")};
  std::optional<FileWriter> csv;
  if (const auto path = call.outputFile("csv"))
    more.csv = [&file = csv.emplace(*path)](std::string_view row) { file.write(row); };
  call.useTable();
  const SimulationResult result = runSimulation(call.service(), simulation, more);
  if (csv) csv->finish();
  if (call.json()) return printLine(dumpJson(simulationJson(simulation, result)));
  report(call.words, simulation, result);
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
