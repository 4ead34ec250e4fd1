#include "service/methods/analyze.hpp"
#include "cli/commands/commands.hpp"
#include "cli/terminal/document_view.hpp"
#include "cli/terminal/output.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"
#include "service/report/document_html.hpp"
#include "service/storage.hpp"
#include "service/words/review_words.hpp"

namespace yatz {
namespace {

/// More games than this are only summed up, unless all are asked for.
constexpr std::size_t kGamesShown = 10;

}  // namespace

Reviewed reviewEachFile(Invocation& call, const std::vector<std::string>& files,
                        const ReviewOptions& options) {
  ReviewRequest request{call.importOptions(), call.options.has("strict"), options,
                        [&](const Rules& game) { call.useTableFor(game); }};
  Reviewed all;
  for (const std::string& file : files) {
    const std::string text = readText(file, "", call.encoding(), limits::kHistoryBytes);
    request.reading.fileName = std::filesystem::path(file).filename().string();
    try {
      std::vector<Review> reviews = reviewFile(call.service(), text, request);
      for (std::string& name : gameNames(call.words, files.size() > 1 ? file : "", reviews))
        all.names.push_back(std::move(name));
      all.files.insert(all.files.end(), reviews.size(), file);
      std::move(reviews.begin(), reviews.end(), std::back_inserter(all.reviews));
    } catch (const InputError& error) {
      if (error.field() == "table") throw;
      throw error.at("").within(atPlace(file == "-" ? "stdin" : file));
    }
  }
  return all;
}

void runAnalyze(Invocation& call) {
  const Options& options = call.options;
  const std::vector<std::string>& files = options.arguments(limits::kRecords);
  if (files.empty()) throw InputError("", Message("review.needs_file"));
  options.forbid("summary", {"all"});
  const std::optional<std::string> page = call.outputFile("html", OutputKind::page);
  const auto [reviews, sources, names] =
      reviewEachFile(call, files, {.percentiles = !options.has("summary")});
  const Words& words = call.words;
  const bool isHistory = isLongHistory(reviews);
  const auto document = options.has("summary") && !isHistory ? progressDocument : briefDocument;
  if (page) writeFile(*page, documentHtml(words, document(words, reviews, names)));
  if (call.json() && options.has("summary"))
    return printLine(dumpJson({{"players", playersJson(reviews, words)}}));
  if (call.json())
    return printLine(reviews.size() == 1 ? reviewJson(reviews[0], words)
                                         : reviewsJson(reviews, sources, words));
  if (options.has("all")) return print(drawDocument(words, reviewsDocument(words, reviews, names), SIZE_MAX));
  if (reviews.size() <= kGamesShown || isHistory || options.has("summary"))
    return print(drawDocument(words, document(words, reviews, names)));
  print(drawDocument(words, progressDocument(words, reviews, names)) + '\n' + words("learn.summary_only") +
        '\n');
}

}  // namespace yatz
