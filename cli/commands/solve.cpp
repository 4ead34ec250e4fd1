#include "service/methods/solve.hpp"
#include "cli/commands/commands.hpp"
#include "cli/terminal/output.hpp"
#include "service/storage.hpp"

namespace yatz {
namespace {

void reportSolved(const Invocation& call, const std::string& headline, const Json& json) {
  if (call.json()) return printLine(dumpJson(json));
  const Words& words = call.words;
  printLine(bold(headline) + '\n' +
            words(json.contains("pairs") ? "work.solved_pairs" : "work.solved_how",
                  {{"count", asAmount(json[json.contains("pairs") ? "pairs" : "states"])},
                   {"seconds", asDecimal(json["seconds"])},
                   {"threads", json["threads"].get<int>() * json.value("processes", 1)},
                   {"simd", json["simd"].get<std::string>()}}));
  if (json.contains("file"))
    printLine(words("work.stored", {{"size", asBytes(json["bytes"])},
                                    {"file", printable(json["file"].get<std::string>())}}));
}

void runTraining(Invocation& call) {
  constexpr double kMostMinutes = 10'000;
  const Options& options = call.options;
  const Words& words = call.words;
  const Value name = asGame(*call.rules());
  TrainingPlan plan;
  plan.games = options.count("games", 1, 1'000'000'000).value_or(0);
  if (const auto minutes = options.number("minutes", 0.001, kMostMinutes))
    plan.time = std::chrono::minutes(1) * *minutes;
  plan.seed = options.count("seed", 0, UINT64_MAX).value_or(plan.seed);
  plan.resume = options.has("resume");
  const Output output = call.outputFile("output", OutputKind::weights);
  if (!options.has("train")) complain(words("work.will_train", {{"game", name}}));

  const auto [json, interrupted] = trainWeights(call.service(), call.rules(), plan, output);
  std::string text = words("work.trained", {{"game", name},
                                            {"count", asAmount(json["games"])},
                                            {"points", asDecimal(json["value"], 1)},
                                            {"untrained", asDecimal(json["untrained"], 1)}});
  if (json["in_use"] == false) text += '\n' + words("work.trained_weaker");
  reportSolved(call, text, json);
  if (interrupted) throw Error(Message("work.trained_stopped"));
}

std::string forecastText(const Words& words, const Json& json) {
  const double pairs = json["pairs"];
  const double hours = json["core_hours"];
  return words(
      "work.duel_forecast",
      {{"game", printable(json["rules"].get<std::string>())},
       {"pairs", json["pairs"].is_number_float() ? asRoughly(pairs) : asAmount(json["pairs"])},
       {"time", hours < 1 ? words("work.core_minutes", {{"count", asDecimal(std::max(hours * 60, 0.1), 1)}})
                          : words("work.core_hours", {{"count", asRoughly(hours)}})},
       {"memory", asBytes(json["memory_bytes"])},
       {"disk", asBytes(json["bytes"])}});
}

void runDuel(Invocation& call) {
  const Words& words = call.words;
  if (call.options.has("forecast")) {
    const Json json = duelForecast(call.service(), call.team);
    return printLine(call.json() ? dumpJson(json) : forecastText(words, json));
  }
  const std::optional<std::string> path = call.outputFile("output", OutputKind::duel);
  const Json json = solveDuel(call.service(), path, call.team, [&](const Json& forecast) {
    constexpr double kLongHours = 30.0 / 3600;
    if (forecast["core_hours"] > kLongHours)
      complain(forecastText(words, forecast) + ' ' + words("work.duel_resumes"));
  });
  std::string text =
      words("work.solved_duel", {{"game", asGame(*call.rules())}, {"chance", asPercent(json["value"])}});
  if (json["stages_resumed"] > 0)
    text += '\n' + words("work.duel_resumed", {{"count", json["stages_resumed"].get<int>()},
                                               {"total", json["stages"].get<int>()}});
  reportSolved(call, text, json);
}

}  // namespace

void runSolve(Invocation& call) {
  const Options& options = call.options;
  options.arguments(0);
  for (const char* flag : {"exact", "targets", "duel"})
    options.forbid(flag, {"train", "minutes", "games", "seed"});
  for (const char* flag : {"exact", "targets"}) options.forbid(flag, {"resume"});
  options.forbid("minutes", {"games"});
  options.forbid("duel", {"targets"});
  if (options.has("duel")) return runDuel(call);
  options.onlyWith({"forecast"}, "--duel");
  const Rules rules = call.rules();
  const Value name = asGame(*rules);
  if (options.has("targets"))
    return reportSolved(
        call, call.words("work.solved_targets", {{"game", name}}),
        solveTargets(call.service(), rules, call.outputFile("output", OutputKind::chances)).json);
  if (options.has("train") || (!options.has("exact") && !isSolvable(call.service(), rules)))
    return runTraining(call);
  const Output output = call.outputFile("output", OutputKind::values);
  if (options.has("minutes") || options.has("games") || options.has("resume"))
    complain(call.words("work.no_training", {{"game", name}}));
  const Json json = solveValues(call.service(), rules, output).json;
  if (json["exact"] == false) complain(call.words("advice.estimate_rounding"));
  reportSolved(call, call.words("work.solved", {{"game", name}, {"points", asDecimal(json["value"], 3)}}),
               json);
}

}  // namespace yatz
