#include "service/study/stats_words.hpp"

#include <algorithm>
#include <numeric>

#include "engine/notation/names.hpp"

namespace yatz {
namespace {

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

}  // namespace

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
                                        {"points", asDecimal(stats.extras->mean * extra->points *
                                                             rules.columns()[0].multiplier)}}));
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

}  // namespace yatz
