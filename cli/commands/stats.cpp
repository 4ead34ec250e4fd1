#include <algorithm>
#include <numeric>

#include "cli/commands/commands.hpp"
#include "cli/terminal/grid.hpp"
#include "cli/terminal/output.hpp"
#include "engine/notation/names.hpp"
#include "engine/text/json.hpp"
#include "engine/text/text.hpp"
#include "service/methods/stats.hpp"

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

std::string histogram(const Words& words, const Distribution& scores) {
  constexpr int kEighths = 44 * 8;
  constexpr std::array kEnds{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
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
  Grid grid("rrl");
  for (int bin = 0; bin <= last; ++bin) {
    const int from = low + bin * width;
    std::string range = std::to_string(from) + (width > 1 ? "–" + std::to_string(from + width - 1) : "");
    if (bin == 0 && scores.first < from) range = "≤ " + std::to_string(from + width - 1);
    if (bin == last && scores.first + std::ssize(scores.chances) > from + width)
      range = "≥ " + std::to_string(from);
    const auto eighths = static_cast<int>(bins[bin] / tallest * kEighths);
    grid.add({range, words.percent(bins[bin], 1), repeated("█", eighths / 8) + kEnds[eighths % 8]});
  }
  return grid.text();
}

std::string boxTable(const Words& words, const Sheet& sheet, const Statistics& stats) {
  const Ruleset& rules = *sheet.rules();
  const bool several = rules.columns().size() > 1;
  Grid grid("lr");
  std::vector<std::string> heading{several ? words("work.stats_mean") : ""};
  for (ColumnId column = 0; several && column < std::ssize(rules.columns()); ++column)
    heading.push_back(columnLabel(rules, column, words.language()));
  if (!several) heading.insert(heading.end(), {words("work.stats_mean"), words("work.stats_zero")});
  grid.heading(heading);
  for (BoxId box = 0; box < std::ssize(rules.boxes()); ++box) {
    if (!several && !isKnown(sheet, {0, box})) continue;
    std::vector row{boxLabel(rules, box, words.language())};
    for (ColumnId column = 0; column < std::ssize(rules.columns()); ++column) {
      row.push_back(isKnown(sheet, {column, box})
                        ? words.number(stats.boxes[column * rules.boxes().size() + box].mean)
                        : "?");
    }
    if (!several && !sheet.isFilled({0, box})) row.push_back(words.percent(stats.boxes[box].zero, 1));
    grid.add(row);
  }
  return grid.text();
}

void runStats(Invocation& call) {
  call.options.arguments(0);
  const Sheet sheet = call.sheet();
  call.useTable();
  const Statistics stats = statistics(call.service(), sheet);
  if (call.json()) return printLine(dumpJson(statsJson(sheet, stats)));
  const Words& words = call.words;
  const Distribution& scores = stats.scores;
  printLine(bold(words(sheet.knowsScore() ? "work.stats_title" : "work.stats_title_to_come",
                       words.game(*call.rules()))));
  printLine(words("work.stats_summary", words.number(scores.mean()), words.number(scores.sd()),
                  scores.quantile(0.5)));
  printLine(words("work.stats_range", scores.quantile(0.25), scores.quantile(0.75), scores.quantile(0.05),
                  scores.quantile(0.95)));
  std::vector<std::string> bonuses;
  for (const double chance : stats.upperBonus) bonuses.push_back(words.percent(chance));
  if (call.rules()->upperBonus() && sheet.knowsUpperBonus())
    printLine(words("work.stats_bonus", join(bonuses, " / ")));
  if (stats.sampledGames > 0) printLine(words("work.stats_sampled", words.count(stats.sampledGames)));
  print('\n' + histogram(words, scores) + '\n' + boxTable(words, sheet, stats));
}

}  // namespace

Command statsCommand() {
  return {"stats",
          "",
          withSheetFlags({{"table", "FILE"}}),
          {"yatz stats --rules yacht", "yatz stats --open sixes,chance,yahtzee --upper 45 --score 160"},
          runStats};
}

}  // namespace yatz
