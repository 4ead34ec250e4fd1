// How a game ends under a strategy.

#include <numeric>

#include "service/methods/methods.hpp"
#include "service/study/stats_words.hpp"
#include "solver/platform/stages.hpp"
#include "solver/source/sources.hpp"
#include "solver/stats/statistics.hpp"

namespace yatz {
namespace {

double meanBonus(const Statistics& stats) {
  return std::accumulate(stats.upperBonus.begin(), stats.upperBonus.end(), 0.0) /
         static_cast<double>(stats.upperBonus.size());
}

Json statsJson(const StatsRequest& request, const Statistics& stats) {
  const Sheet& sheet = request.sheet;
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
  for (const int score : request.atLeast) json["at_least"][std::to_string(score)] = scores.atLeast(score);
  if (const auto& extra = rules.extraYahtzee(); extra && stats.extras)
    json["extra_yahtzees"] = {{"mean", stats.extras->mean},
                              {"chance", stats.extras->any},
                              {"points", stats.extras->mean * extra->points * rules.columns()[0].multiplier}};
  if (stats.sampledGames == 0)
    json["tails"] = {{"cut_below", kDroppedTail}, {"dropped", droppedChance(stats)}};
  return json;
}

Statistics statistics(const Call& call, const StatsRequest& request) {
  const Sheet& sheet = request.sheet;
  sheet.check();
  if (!request.atLeast.empty() && !sheet.knowsScore())
    throw InputError("score", Message(ErrorCode::missingField, "error.score_needed"));
  Store& store = call.advisor.store();
  constexpr double kCountingCost = 50;
  Stages stages(call.context, Progress::Task::counting,
                {Sources(store, sheet.rules(), call.context).solvingCost(), kCountingCost});
  const Context solving = stages.next();
  Sources(store, sheet.rules(), solving).averageValues(stateOf(sheet));
  Statistics result = statisticsOf(store, request.strategy, sheet, stages.next());
  stages.finish();
  return result;
}

}  // namespace

std::string method::stats(const Call& call, const JsonView& request) {
  const Rules rules = readRules(call, request);
  StatsRequest asked{readSheet(rules, request), readStrategy(call, rules, request)};
  for (const JsonView& score : request.list("at_least")) asked.atLeast.push_back(score.whole());
  const Statistics stats = statistics(call, asked);
  Lesson lesson{statsJson(asked, stats), statsDocument(call.words, asked, stats)};
  Means means{stats.scores.mean(), {}, stats.exact()};
  for (const Statistics::BoxResult& box : stats.boxes) means.cells.push_back(box.mean);
  if (!isBestPlay(asked.strategy)) addLosses(lesson, call, asked.sheet, means);
  return lessonReply(call, request, std::move(lesson));
}

}  // namespace yatz
