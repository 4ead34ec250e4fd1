#include <set>

#include "cli/commands/commands.hpp"
#include "cli/terminal/document_view.hpp"
#include "cli/terminal/output.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/spans.hpp"
#include "engine/text/text.hpp"
#include "service/methods/analyze.hpp"
#include "service/report/document_html.hpp"
#include "service/storage.hpp"
#include "service/words/review_words.hpp"
#include "service/words/standings_words.hpp"

namespace yatz {
namespace {

/// More games than this are only summed up, unless all are asked for.
constexpr std::size_t kGamesShown = 10;

/// Keeps the games of the player that --player names, and sets the others aside.
void keepPlayer(Reviewed& all, const std::string& wanted) {
  const std::string key = playerNamed(all.reviews, wanted);
  Reviewed own;
  for (std::size_t game = 0; game < all.reviews.size(); ++game) {
    Review& review = all.reviews[game];
    if (!anyOf(review.players, [&](const PlayerReview& one) { return playerKey(one.name) == key; })) continue;
    for (PlayerReview& player : review.players) player.isAside = playerKey(player.name) != key;
    own.reviews.push_back(std::move(review));
    own.files.push_back(all.files[game]);
    own.names.push_back(all.names[game]);
  }
  all = std::move(own);
}

}  // namespace

std::string playerNamed(const std::vector<Review>& reviews, const std::string& wanted) {
  std::vector<std::string> names;
  for (const Review& review : reviews) {
    for (const PlayerReview& player : review.players) {
      if (playerKey(player.name) == playerKey(wanted)) return playerKey(wanted);
      if (std::count(names.begin(), names.end(), player.name) == 0) names.push_back(player.name);
    }
  }
  throw InputError("player",
                   {Message("play.no_player", {{"text", excerpt(wanted)}}), suggestion(wanted, names)});
}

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
  Reviewed all = reviewEachFile(call, files, {.percentiles = !options.has("summary")});
  if (const std::optional<std::string> player = options.text("player")) keepPlayer(all, *player);
  const auto& [reviews, sources, names] = all;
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

void runStandings(Invocation& call) {
  std::vector<std::string> files = call.options.arguments(limits::kRecords);
  if (files.empty()) throw InputError("", Message("review.needs_files"));
  // Two patterns may name one file, whose games must count once.
  std::set<std::filesystem::path> named;
  std::error_code none;
  std::erase_if(files, [&](const std::string& file) {
    return !named.insert(std::filesystem::weakly_canonical(std::filesystem::absolute(file, none), none))
                .second &&
           !none;
  });
  const std::optional<std::string> page = call.outputFile("html", OutputKind::page);
  const std::optional<std::string> csv = call.outputFile("csv", OutputKind::standingsCsv);
  const std::vector<Review> reviews =
      reviewEachFile(call, files, {false, ReviewOptions::Scope::standings}).reviews;
  const std::vector<League> leagues = leaguesOf(reviews);
  Document document = standingsDocument(call.words, leagues);
  addLeftOut(document, call.words, reviews);
  if (page) writeFile(*page, documentHtml(call.words, document));
  if (csv) writeFile(*csv, standingsCsv(standingsJson(leagues)));
  call.json() ? printLine(dumpJson(standingsJson(leagues))) : print(drawDocument(call.words, document));
}

}  // namespace yatz
