#include "service/methods/solve.hpp"

#include "solver/source/sources.hpp"

namespace yatz {
namespace {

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

Json duelForecast(const Call& call, const Team& team) {
  return forecastJson(*call.rules,
                      forecastDuel(*call.advisor.store().shelf(call.rules)->wholeSpace(), team.size()));
}

Json solveDuel(const Call& call, const std::optional<std::string>& path, Team& team,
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
