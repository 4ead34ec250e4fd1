// How a game ends under a strategy, as JSON and in words.
#include <algorithm>
#include <numeric>

#include "engine/notation/names.hpp"
#include "service/methods/methods.hpp"
#include "service/study/strategy.hpp"
#include "solver/platform/stages.hpp"
#include "solver/source/sources.hpp"
#include "solver/stats/statistics.hpp"

namespace yatz {
namespace {

struct StatsRequest {
  Sheet sheet;
  Strategy strategy = Strength();
  /// Also give the chance of at least each of these scores.
  std::vector<int> atLeast = {};
};

/// False for a filled box whose points were not given. The statistics leave such boxes out.
bool isKnown(const Sheet& sheet, Cell cell) { return !sheet.isFilled(cell) || sheet.points(cell); }

/// The narrowest round width that covers the range in a screenful of rows.
int binWidth(int range) {
  constexpr int kMostRows = 22;
  for (int power = 1;; power *= 10) {
    for (const int width : {power, 2 * power, 5 * power}) {
      if (range / width < kMostRows) return width;
    }
  }
}

Document::Bars histogram(const Words& words, const Distribution& scores) {
  const int high = scores.quantile(0.998);
  int low = scores.quantile(0.002);
  const int width = binWidth(high - low);
  low -= (low % width + width) % width;
  // The first and last rows take the tails.
  std::vector<double> bins((high - low) / width + 1);
  const int last = static_cast<int>(bins.size()) - 1;
  for (int i = 0; i < std::ssize(scores.chances); ++i)
    bins[std::clamp((scores.first + i - low) / width, 0, last)] += scores.chances[i];
  const double tallest = *std::max_element(bins.begin(), bins.end());
  Document::Bars bars;
  for (int bin = 0; bin <= last; ++bin) {
    const int from = low + bin * width;
    std::string range = std::to_string(from) + (width > 1 ? "–" + std::to_string(from + width - 1) : "");
    if (bin == 0 && scores.first < from) range = "≤ " + std::to_string(from + width - 1);
    if (bin == last && scores.first + std::ssize(scores.chances) > from + width)
      range = "≥ " + std::to_string(from);
    bars.bars.push_back({range, words.percent(bins[bin], 1), bins[bin] / tallest});
  }
  return bars;
}

Document::Table meansTable(const Words& words, const Sheet& sheet, const Statistics& stats) {
  const Ruleset& rules = *sheet.rules();
  const bool several = rules.columns().size() > 1;
  std::vector<std::string> heading{several ? words("work.stats_mean") : ""};
  for (ColumnId column = 0; several && column < std::ssize(rules.columns()); ++column)
    heading.push_back(words.column(rules, column));
  if (!several) heading.insert(heading.end(), {words("work.stats_mean"), words("work.stats_crossed")});
  Document::Table table{{heading}};
  for (BoxId box = 0; box < std::ssize(rules.boxes()); ++box) {
    if (!several && !isKnown(sheet, {0, box})) continue;
    std::vector<std::string>& row = table.rows.emplace_back(1, words.box(rules, box));
    for (ColumnId column = 0; column < std::ssize(rules.columns()); ++column) {
      row.push_back(isKnown(sheet, {column, box})
                        ? words.number(stats.boxes[column * rules.boxes().size() + box].mean)
                        : "?");
    }
    if (!several && !sheet.isFilled({0, box})) row.push_back(words.percent(stats.boxes[box].zero, 1));
  }
  return table;
}

/// The total chance of the extreme scores that were cut from the distribution.
double droppedChance(const Statistics& stats) {
  return std::max(0.0, 1 - std::accumulate(stats.scores.chances.begin(), stats.scores.chances.end(), 0.0));
}

Document statsDocument(const Words& words, const StatsRequest& request, const Statistics& stats) {
  const Sheet& sheet = request.sheet;
  const Ruleset& rules = *sheet.rules();
  const Distribution& scores = stats.scores;
  Document document{
      words(sheet.knowsScore() ? "work.stats_title" : "work.stats_title_to_come",
            {{"game", asGame(rules)},
             {"strategy", isBestPlay(request.strategy) ? words("learn.by_best")
                                                       : strategyText(words, request.strategy)}})};
  document.say(words("work.stats_summary", {{"mean", asDecimal(scores.mean())},
                                            {"deviation", asDecimal(scores.sd())},
                                            {"median", scores.quantile(0.5)}}));
  document.say(words("work.stats_range", {{"low", scores.quantile(0.25)},
                                          {"high", scores.quantile(0.75)},
                                          {"lowest", scores.quantile(0.05)},
                                          {"highest", scores.quantile(0.95)}}));
  for (const int score : request.atLeast)
    document.lead(words(
        "learn.at_least",
        {{"target", score}, {"chance", asPercent(scores.atLeast(score), stats.sampledGames > 0 ? 1 : 2)}}));
  std::vector<std::string> bonuses;
  for (const double chance : stats.upperBonus) {
    const auto column = static_cast<ColumnId>(bonuses.size());
    bonuses.push_back(words.percent(chance) +
                      (rules.columns().size() > 1 ? " (" + words.column(rules, column) + ')' : ""));
  }
  if (rules.upperBonus() && sheet.knowsUpperBonus())
    document.say(words("work.stats_bonus", {{"chance", bonuses}}));
  if (const auto& extra = rules.extraYahtzee(); extra && extra->points > 0 && stats.extras)
    document.say(words("learn.extras", {{"name", words("advice.extra")},
                                        {"chance", asPercent(stats.extras->any)},
                                        {"points", asDecimal(stats.extras->weighted * extra->points)}}));
  if (stats.sampledGames > 0)
    document.say(words("work.stats_sampled", {{"count", asAmount(stats.sampledGames)}}));
  document.heading(words("learn.scores_heading"));
  document.add(histogram(words, scores));
  document.note(words(stats.sampledGames > 0 ? "learn.tails_sampled" : "learn.tails",
                      {{"least", scores.first}, {"most", scores.first + std::ssize(scores.chances) - 1}}));
  document.heading(words("learn.boxes_heading"));
  document.add(meansTable(words, sheet, stats));
  return document;
}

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
                              {"points", stats.extras->weighted * extra->points}};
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
  StatsRequest asked{readSheet(rules, request, importSheet), readStrategy(call, rules, request)};
  for (const JsonView& score : request.list("at_least")) asked.atLeast.push_back(score.whole());
  const Statistics stats = statistics(call, asked);
  Lesson lesson{statsJson(asked, stats), statsDocument(call.words, asked, stats)};
  Means means{stats.scores.mean(), {}, stats.exact()};
  for (const Statistics::BoxResult& box : stats.boxes) means.cells.push_back(box.mean);
  if (!isBestPlay(asked.strategy)) addLosses(lesson, call, asked.sheet, means);
  return lessonReply(call, request, std::move(lesson));
}

}  // namespace yatz
