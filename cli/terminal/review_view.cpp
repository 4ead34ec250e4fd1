#include "cli/terminal/review_view.hpp"

#include <algorithm>
#include <cmath>

#include "cli/terminal/grid.hpp"
#include "cli/terminal/output.hpp"
#include "cli/terminal/sheet_view.hpp"
#include "engine/text/text.hpp"
#include "service/words/reading_words.hpp"

namespace yatz {
namespace {

std::string drawRows(const std::vector<std::vector<std::string>>& rows, const char* alignments = "lr") {
  Grid grid(alignments);
  grid.heading(rows.front());
  for (std::size_t i = 1; i < rows.size(); ++i) grid.add(rows[i]);
  return grid.text();
}

std::string drawReading(const Words& words, const Review& review, std::vector<std::string> sentences) {
  for (const auto& skipped : skippedSentences(words, review)) sentences.push_back(skipped.second);
  return join(sentences, "\n") + "\n\n";
}

std::string drawSlipLines(const Words& words, const Review& review) {
  std::string text;
  for (const Slip& slip : review.slips)
    text += "  " + slipSentence(words, review, slip) + '\n' +
            (slip.typed.empty() ? "" : "    " + dim(printable(slip.typed)) + '\n');
  return text;
}

std::string drawSlips(const Words& words, const Review& review) {
  if (review.slips.empty()) return "";
  return '\n' + bold(words("review.slips")) + '\n' + drawSlipLines(words, review) + "  " +
         slipsOutcome(words, review) + '\n';
}

std::string drawDecisions(const Words& words, const Review& review, std::size_t index, std::size_t shown) {
  const PlayerReview& player = review.players[index];
  if (player.decisions.empty()) return "";
  const std::vector<const Decision*> wrong = player.costliest();
  const std::string tally = decisionTally(words, player);
  std::string text =
      '\n' +
      bold(review.players.size() == 1 ? tally
                                      : words("error.at", playerName(words, review, index)) + " " + tally) +
      '\n';
  const auto phrase = [&](const RankedMove& ranked) {
    return words.phrase(*review.rules, ranked.move, ranked.points);
  };
  std::vector<std::vector<std::string>> rows{{words("review.turn"), words("review.roll"),
                                              words("review.dice"), words("review.played"),
                                              words("review.better"), words("review.loss")}};
  for (const Decision* decision : std::span(wrong).first(std::min(shown, wrong.size()))) {
    const std::string grade = words("review.grade_" + gradeName(decision->grade));
    rows.push_back({std::to_string(decision->turn),
                    decision->roll ? std::to_string(*decision->roll) : words("review.final"),
                    spaced(decision->question.roll->dice), phrase(decision->played),
                    green(phrase(decision->best)), words.number(decision->loss()),
                    decision->grade == Grade::blunder ? red(grade) : grade});
  }
  if (rows.size() > 1) text += drawRows(rows, "rrlllrl");
  if (wrong.size() > shown) text += "  " + dim(words("review.more", wrong.size() - shown)) + '\n';
  for (const Decision& decision : player.decisions) {
    if (decision.grade != Grade::gamble) continue;
    text +=
        "  " +
        words("review.gamble", decision.turn, spaced(decision.question.roll->dice), phrase(decision.played),
              words.number(decision.loss()), words.percent(decision.chanceGained, 1)) +
        '\n';
  }
  return text;
}

/// A bar for each turn, and the chance as the record ends.
std::string drawWinning(const Words& words, const Review& review) {
  if (review.winning.size() < 2) return "";
  constexpr std::array kBars{"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
  constexpr std::size_t kMostBars = 60;
  const std::size_t bars = std::min(review.winning.size(), kMostBars);
  Grid grid("llr");
  for (std::size_t player = 0; player < review.players.size(); ++player) {
    std::string line;
    for (std::size_t bar = 0; bar < bars; ++bar) {
      const double chance = review.winning[bar * (review.winning.size() - 1) / (bars - 1)].chances[player];
      line += kBars.at(std::lround(chance * (kBars.size() - 1)));
    }
    grid.add(
        {playerName(words, review, player), line, words.percent(review.winning.back().chances[player], 0)});
  }
  return '\n' + bold(words("review.winning")) + '\n' + grid.text();
}

}  // namespace

std::string drawReview(const Words& words, const Review& review, std::size_t shown) {
  std::string text = drawReading(words, review, readingSentences(words, review)) +
                     bold(join(verdict(words, review), " ")) + "\n\n";
  std::vector<Sheet> sheets;
  std::vector<std::string> names;
  for (std::size_t i = 0; i < review.players.size(); ++i) {
    sheets.push_back(review.players[i].sheet);
    if (review.players.size() > 1) names.push_back(playerName(words, review, i));
  }
  if (!review.isPaper() || review.rules->columns().size() > 1)
    text += drawSheets(words, sheets, names) + '\n';
  if (review.isPaper()) text += drawRows(boxRows(words, review)) + '\n';
  text += drawRows(summaryRows(words, review)) + drawSlips(words, review);
  for (std::size_t i = 0; i < review.players.size(); ++i) text += drawDecisions(words, review, i, shown);
  text += drawWinning(words, review);
  const std::vector<std::string> notes = reviewNotes(words, review);
  return notes.empty() ? text : text + '\n' + join(notes, "\n") + '\n';
}

std::string drawHistory(const Words& words, std::span<const Review> reviews,
                        std::span<const std::string> names) {
  std::string slips;
  for (const Review& review : reviews) slips += drawSlipLines(words, review);
  return drawReading(words, reviews.front(), historySentences(words, reviews)) +
         drawRows(historyRows(words, reviews, names), "llr") + '\n' + drawRows(standingRows(words, reviews)) +
         (slips.empty() ? "" : '\n' + bold(words("review.slips")) + '\n' + slips);
}

}  // namespace yatz
