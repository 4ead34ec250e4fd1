#include "service/study/stats.hpp"

#include "cli/commands/commands.hpp"
#include "cli/commands/lesson.hpp"
#include "service/storage.hpp"

namespace yatz {
namespace {

void runStats(Invocation& call) {
  useNamedGame(call);
  const std::optional<std::string> csv = call.outputFile("csv", OutputKind::statsCsv);
  Strategy strategy = strategyFrom(call);
  StatsRequest request{call.sheet(call.options.has("at-least")), std::move(strategy)};
  for (const std::string& scores : call.options.texts("at-least")) {
    for (const std::string_view score : split(scores, ",")) {
      const std::optional<int> number = parseWhole(score);
      if (!number)
        throw InputError(
            "at-least",
            Message(ErrorCode::badValue, "error.whole",
                    {{"text", excerpt(score)}, {"least", -limits::kScore}, {"most", limits::kScore}}));
      request.atLeast.push_back(*number);
    }
  }
  call.useTable();
  const Statistics stats = statistics(call.service(), request);
  if (csv) writeFile(*csv, statsCsv(stats));
  printLesson(call, statsLesson(call.service(), request, stats));
}

}  // namespace

Command statsCommand() {
  return {"stats",
          "[NAME|FILE]",
          withSheetFlags({{"strategy", "LEVEL|FILE"},
                          {"at-least", "N", true},
                          {"csv", "FILE"},
                          {"force"},
                          {"table", "FILE"}}),
          {"yatz stats --rules yacht --at-least 200", "yatz stats --rules yacht --strategy medium",
           "yatz stats --open sixes,chance,yahtzee --upper 45 --score 160"},
          runStats};
}

}  // namespace yatz
