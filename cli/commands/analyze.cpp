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

namespace yatz {
namespace {

constexpr std::size_t kDecisionsShown = 5;

std::vector<Review> reviewEachFile(Invocation& call, const std::vector<std::string>& files) {
  const ReviewRequest request{
      {call.rules(), call.options.has("rules")}, call.options.has("strict"), {call.options.has("win")}};
  std::vector<Review> reviews;
  for (const std::string& file : files) {
    const std::string bytes = readInput(file, "");
    try {
      reviews.push_back(reviewFile(call.service(), bytes, request));
    } catch (const InputError& error) {
      throw error.at("").within(Message("error.at", file == "-" ? "stdin" : file));
    }
  }
  return reviews;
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
  const std::vector<Review> reviews = reviewEachFile(call, files);
  const Words& words = call.words;
  const bool single = reviews.size() == 1;
  if (page) writeFile(*page, single ? reviewHtml(words, reviews[0]) : reviewsHtml(words, reviews, files));
  if (call.json())
    return printLine(single ? reviewJson(reviews[0], words) : reviewsJson(reviews, files, words));

  const std::size_t shown = options.has("all") ? std::numeric_limits<std::size_t>::max() : kDecisionsShown;
  if (single) return print(drawReview(words, reviews[0], shown));
  for (std::size_t i = 0; i < reviews.size(); ++i)
    print(dim(printable(files[i])) + '\n' + drawReview(words, reviews[i], shown) + '\n');
  print(drawHabits(words, reviews, files));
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
