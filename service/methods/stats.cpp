#include "service/methods/stats.hpp"

#include <numeric>

#include "service/methods/fields.hpp"
#include "service/methods/methods.hpp"
#include "solver/platform/stages.hpp"
#include "solver/source/sources.hpp"
#include "solver/stats/statistics.hpp"

namespace yatz {
namespace {

double meanBonus(const Statistics& stats) {
  return std::accumulate(stats.upperBonus.begin(), stats.upperBonus.end(), 0.0) /
         static_cast<double>(stats.upperBonus.size());
}

}  // namespace

Statistics statistics(const Call& call, const Sheet& sheet) {
  Store& store = call.advisor.store();
  constexpr double kCountingCost = 50;
  Stages stages(call.context, Progress::Task::counting,
                {Sources(store, sheet.rules(), call.context).solvingCost(), kCountingCost});
  const Context solving = stages.next();
  Sources(store, sheet.rules(), solving).averageValues(stateOf(sheet));
  Statistics result = statisticsFrom(store, sheet, stages.next());
  stages.finish();
  return result;
}

Json statsJson(const Sheet& sheet, const Statistics& stats) {
  const Ruleset& rules = *sheet.rules();
  const Distribution& scores = stats.scores;
  Json json{{"rules", rules.name()},
            {"exact", stats.exact()},
            {"mean", scores.mean()},
            {"sd", scores.sd()},
            {"median", scores.quantile(0.5)}};
  if (stats.sampledGames > 0) json["games"] = stats.sampledGames;
  if (!sheet.knowsScore()) json["to_come"] = true;
  for (const int percent : {1, 5, 10, 25, 50, 75, 90, 95, 99})
    json["quantiles"][std::to_string(percent)] = scores.quantile(percent / 100.0);
  json["upper_bonus"] = sheet.knowsUpperBonus() ? Json(meanBonus(stats)) : Json();
  for (std::size_t i = 0; rules.columns().size() > 1 && sheet.knowsUpperBonus() && i < rules.columns().size();
       ++i) {
    json["upper_bonus_by_column"][rules.columns()[i].id] = stats.upperBonus[i];
  }
  json["boxes"] = Json::object();
  for (std::size_t i = 0; i < rules.cells().size(); ++i) {
    if (isKnown(sheet, rules.cells()[i]))
      json["boxes"][rules.cellName(rules.cells()[i])] = {{"mean", stats.boxes[i].mean},
                                                         {"zero", stats.boxes[i].zero}};
  }
  for (int i = 0; i < std::ssize(scores.chances); ++i) {
    if (scores.chances[i] > 0) json["distribution"].push_back({scores.first + i, scores.chances[i]});
  }
  return json;
}

std::string method::stats(const Call& call, const JsonView& request) {
  request.allowOnly({"rules", "sheet", "open", "upper", "score"});
  const Sheet sheet = readSheet(readRules(call, request), request);
  sheet.check();
  return dumpJson(statsJson(sheet, statistics(call, sheet)));
}

}  // namespace yatz
