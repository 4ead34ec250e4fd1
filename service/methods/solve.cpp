
#include "service/methods/solve.hpp"
#include "service/methods/fields.hpp"
#include "service/methods/methods.hpp"
#include "solver/advice/rounding.hpp"
#include "solver/learn/training.hpp"
#include "solver/learn/weights.hpp"
#include "solver/platform/files.hpp"
#include "solver/source/sources.hpp"
#include "solver/turn/turn_values.hpp"

namespace yatz {
namespace {

/// Times one solve, and stores what it gives.
class Solving {
 public:
  Solving(const Call& call, const Rules& rules, const Output& output)
      : shelf(call.advisor.store().shelf(rules)),
        json({{"rules", rules->name()}, {"value", nullptr}, {"exact", true}}),
        call_(call),
        output_(output) {}

  /// An empty `kind` is not cached.
  Json finish(const BlockFile& file, const std::string& kind, std::uint64_t states) {
    const Cache& cache = call_.advisor.store().cache();
    json["bytes"] = file.size();
    if (output_) {
      writeFile(*output_, file.inMemory());
      json["file"] = *output_;
    } else if (!kind.empty() && cache.keep(file, kind, call_.context)) {
      json["file"] = cache.pathOf(shelf->rules(), kind).string();
    }
    const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - started_).count();
    json.update({{"states", states},
                 {"seconds", seconds},
                 {"threads", threadCount(call_.context)},
                 {"simd", kernel().name}});
    return json;
  }

  std::shared_ptr<Shelf> shelf;
  Json json;

 private:
  const Call& call_;
  const Output& output_;
  std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
};

Json forecastJson(const Ruleset& rules, const DuelForecast& forecast) {
  // Beyond this, a count is no longer exact in JSON's numbers.
  const auto whole = [](double number) { return number < 9e15 ? Json(std::llround(number)) : Json(number); };
  return {{"rules", rules.name()},
          {"forecast", true},
          {"pairs", whole(forecast.pairs)},
          {"core_hours", forecast.seconds / 3600},
          {"memory_bytes", whole(forecast.memory)},
          {"bytes", whole(forecast.disk)}};
}

}  // namespace

bool isSolvable(const Call& call, const Rules& rules) {
  // Advice won't wait minutes for a game of one column, but someone who asks for its table will.
  const Context context =
      rules->columns().size() == 1 && rules->cup().isOrdinary() ? withLongSolves(call.context) : call.context;
  return Sources(call.advisor.store(), rules, context).solvesWhole();
}

Solved solveValues(const Call& call, const Rules& rules, const Output& output) {
  Solving solving(call, rules, output);
  const SharedTable table =
      Table::solve(solving.shelf->wholeSpace(), *rules, call.context, &call.advisor.store().cache());
  solving.shelf->hold(kValueTable, table);
  TurnValues first(*solving.shelf->game());
  first.solve(startOf(*rules), 0, *table);
  solving.json["value"] = Sheet(rules).score() + static_cast<double>(first.start());
  solving.json["exact"] = roundingError(first) <= kExactWithin;
  return {solving.finish(table->file(), kValueTable.kind, std::llround(table->space().count()))};
}

Solved solveTargets(const Call& call, const Rules& rules, const Output& output) {
  Solving solving(call, rules, output);
  const SharedChances table = ChanceTable::solve(solving.shelf->wholeSpace(), 1, call.context);
  solving.shelf->hold(targetTable(1), table);
  return {solving.finish(table->file(), targetTable(1).kind, std::llround(table->space().count()))};
}

Solved trainWeights(const Call& call, const Rules& rules, const TrainingPlan& plan, const Output& output) {
  Solving solving(call, rules, output);
  const Trained trained = train(call.advisor.store(), rules, plan, call.context);
  const TrainingNote note = trainingNote(trained.file);
  solving.json.update({{"value", Sheet(rules).score() + note.average},
                       {"exact", false},
                       {"games", note.games},
                       {"untrained", Sheet(rules).score() + trained.untrainedAverage},
                       {"in_use", trained.inUse}});
  return {solving.finish(trained.file, trained.inUse ? kWeightsKind : "", note.games * rules->cells().size()),
          trained.interrupted};
}

std::string method::solve(const Call& call, const JsonView& request) {
  const Rules rules = readRules(call, request);
  const bool targets = readFlag(request, "targets");
  if (!targets && !readFlag(request, "exact") && !isSolvable(call, rules))
    throw InputError("rules", Message("error.needs_training", {{"game", asGame(*rules)}}));
  Json json = (targets ? solveTargets : solveValues)(call, rules, {}).json;
  // The caller may be on another machine, and has no use for a path on this one.
  json.erase("file");
  return dumpJson(json);
}

std::string method::train(const Call& call, const JsonView& request) {
  const Rules rules = readRules(call, request);
  TrainingPlan plan;
  plan.time = std::chrono::seconds(request.require("seconds").whole());
  plan.resume = true;
  if (isSolvable(call, rules)) throw InputError("rules", Message("server.no_training"));
  Json json = trainWeights(call, rules, plan).json;
  json.erase("file");
  return dumpJson(json);
}

Json duelForecast(const Call& call, const Team& team) {
  return forecastJson(*call.rules,
                      forecastDuel(*call.advisor.store().shelf(call.rules)->wholeSpace(), team.size()));
}

Json solveDuel(const Call& call, const Output& path, Team& team,
               const std::function<void(const Json&)>& announce) {
  const auto started = std::chrono::steady_clock::now();
  const Cache& cache = call.advisor.store().cache();
  if (!path && cache.folder().empty()) throw Error(Message("error.cache_none"));
  if (!path) makeFolder(cache.folder());
  const std::filesystem::path file =
      path ? std::filesystem::path(*path) : cache.pathOf(*call.rules, kDuelKind);

  const SharedSpace space = call.advisor.store().shelf(call.rules)->wholeSpace();
  const DuelForecast forecast = forecastDuel(*space, team.size());
  requireRoomForDuel(*call.rules, forecast, file, call.context);
  announce(forecastJson(*call.rules, forecast));
  const std::size_t resumed = leadDuel(space, file, team, call.context);

  const BlockFile stored = BlockFile::open(file);
  const DuelTable table(space, stored);
  return {{"rules", call.rules->name()},
          {"value", table.value()},
          {"exact", true},
          {"pairs", table.layout().pairs()},
          {"bytes", stored.size()},
          {"file", file.string()},
          {"stages", table.layout().stages().size()},
          {"stages_resumed", resumed},
          {"seconds", std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count()},
          {"processes", team.size()},
          {"threads", threadCount(call.context)},
          {"simd", kernel().name}};
}

}  // namespace yatz
