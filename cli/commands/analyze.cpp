#include <fstream>

#include "cli/commands/commands.hpp"
#include "cli/invocation/input.hpp"
#include "cli/terminal/output.hpp"
#include "cli/terminal/review_view.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"
#include "service/methods/analyze.hpp"
#include "service/report/report.hpp"
#include "service/storage.hpp"
#include "service/words/reading_words.hpp"

namespace yatz {
namespace {

constexpr std::size_t kDecisionsShown = 5;

/// Every game of the files, each with its file and with a name for people.
struct Reviewed {
  std::vector<Review> reviews;
  std::vector<std::string> files;
  std::vector<std::string> names;
};

Reviewed reviewEachFile(Invocation& call, const std::vector<std::string>& files) {
  const ReviewRequest request{call.rulesChoice(), call.options.has("strict"), {call.options.has("win")}};
  Reviewed all;
  for (const std::string& file : files) {
    const std::string bytes = readInput(file, "", limits::kHistoryBytes);
    try {
      std::vector<Review> reviews = reviewFile(call.service(), bytes, request);
      for (std::string& name : gameNames(call.words, files.size() > 1 ? file : "", reviews))
        all.names.push_back(std::move(name));
      all.files.insert(all.files.end(), reviews.size(), file);
      std::move(reviews.begin(), reviews.end(), std::back_inserter(all.reviews));
    } catch (const InputError& error) {
      call.useRulesOf(bytes);
      throw error.at("").within(Message("error.at", file == "-" ? "stdin" : file));
    }
  }
  return all;
}

/// `--html *.txt` must not put the report in place of the first game.
void checkMayReplace(const std::filesystem::path& page) {
  std::error_code none;
  if (fold(page.extension().string()).find("htm") != std::string::npos ||
      !std::filesystem::is_regular_file(page, none))
    return;
  if (const auto first = std::ifstream(page).get(); first != '<' && first != EOF)
    throw InputError("html", Message("error.output_foreign", page.string()));
}

void runAnalyze(Invocation& call) {
  const Options& options = call.options;
  const std::vector<std::string>& files = options.arguments(limits::kRecords);
  if (files.empty()) throw InputError("", Message("review.needs_file"));
  const std::optional<std::string> page = call.outputFile("html");
  if (page) checkMayReplace(*page);
  const auto [reviews, sources, names] = reviewEachFile(call, files);
  const Words& words = call.words;
  const bool single = reviews.size() == 1;
  if (page) writeFile(*page, reviewsHtml(words, reviews, names));
  if (call.json())
    return printLine(single ? reviewJson(reviews[0], words) : reviewsJson(reviews, sources, words));

  const std::size_t shown = options.has("all") ? std::numeric_limits<std::size_t>::max() : kDecisionsShown;
  if (isLongHistory(reviews) && !options.has("all")) return print(drawHistory(words, reviews, names));
  if (single) return print(drawReview(words, reviews[0], shown));
  for (std::size_t i = 0; i < reviews.size(); ++i)
    print(dim(printable(names[i])) + '\n' + drawReview(words, reviews[i], shown) + '\n');
  print(drawHabits(words, reviews, names));
}

}  // namespace

Command analyzeCommand() {
  return {"analyze",
          "FILE...",
          {{"html", "FILE"}, {"all"}, {"strict"}, {"win"}, {"endgame-states", "N"}},
          {"yatz analyze game.txt", "yatz analyze game.csv --html report.html",
           "yatz analyze monday.txt tuesday.txt", "yatz analyze scorecard.csv --rules yams"},
          runAnalyze};
}

}  // namespace yatz
