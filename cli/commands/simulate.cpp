#include <random>

#include "cli/commands/commands.hpp"
#include "cli/commands/lesson.hpp"
#include "cli/invocation/bot.hpp"
#include "service/storage.hpp"
#include "service/study/simulate.hpp"

namespace yatz {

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
  const SimulationResult result = runSimulation(call.service(), simulation, more);
  if (csv) csv->finish();
  printLesson(call, simulationLesson(call.service(), simulation, result));
}

}  // namespace yatz
