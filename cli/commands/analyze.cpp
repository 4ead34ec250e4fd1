#include "cli/commands/commands.hpp"
#include "cli/commands/reviewed.hpp"
#include "cli/terminal/document_view.hpp"
#include "cli/terminal/output.hpp"
#include "cli/terminal/review_view.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"
#include "service/methods/habits_json.hpp"
#include "service/report/document_html.hpp"
#include "service/report/report.hpp"
#include "service/storage.hpp"
#include "service/words/progress_words.hpp"
#include "service/words/reading_words.hpp"

namespace yatz {
namespace {

constexpr std::size_t kDecisionsShown = 5;
/// More games than this are only summed up, unless all are asked for.
constexpr std::size_t kGamesShown = 10;

void runAnalyze(Invocation& call) {
  const Options& options = call.options;
  const std::vector<std::string>& files = options.arguments(limits::kRecords);
  if (files.empty()) throw InputError("", Message("review.needs_file"));
  options.forbid("summary", {"all"});
  const std::optional<std::string> page = call.outputFile("html", OutputKind::page);
  const auto [reviews, sources, names] =
      reviewEachFile(call, files, {options.has("win"), !options.has("summary")});
  const Words& words = call.words;
  const bool single = reviews.size() == 1;
  const bool isSummary = options.has("summary") && !isLongHistory(reviews);
  const Document progress = progressDocument(words, reviews, names);
  if (page) writeFile(*page, isSummary ? documentHtml(words, progress) : reviewsHtml(words, reviews, names));
  if (call.json() && options.has("summary"))
    return printLine(dumpJson({{"players", playersJson(reviews, words)}}));
  if (call.json())
    return printLine(single ? reviewJson(reviews[0], words) : reviewsJson(reviews, sources, words));

  const std::size_t shown = options.has("all") ? std::numeric_limits<std::size_t>::max() : kDecisionsShown;
  if (isLongHistory(reviews) && !options.has("all")) return print(drawHistory(words, reviews, names));
  if (isSummary) return print(drawDocument(words, progress));
  if (reviews.size() > kGamesShown && !options.has("all"))
    return print(drawDocument(words, progress) + '\n' + words("learn.summary_only") + '\n');
  if (single) return print(drawReview(words, reviews[0], shown));
  for (std::size_t i = 0; i < reviews.size(); ++i)
    print(dim(printable(names[i])) + '\n' + drawReview(words, reviews[i], shown) + '\n');
  if (!habitsOf(reviews).empty()) print(drawDocument(words, progress));
}

}  // namespace

Command analyzeCommand() {
  return {"analyze",
          "FILE...",
          {{"html", "FILE"},
           {"force"},
           {"all"},
           {"summary"},
           {"strict"},
           {"win"},
           {"table", "FILE"},
           {"endgame-states", "N"}},
          {"yatz analyze game.txt", "yatz analyze game.csv --html report.html",
           "yatz analyze games/*.txt --summary", "yatz analyze scorecard.csv --rules yams"},
          runAnalyze};
}

}  // namespace yatz
