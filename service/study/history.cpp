// Progress and standings, over games that a client has stored.
#include "service/methods/analyze.hpp"
#include "service/methods/fields.hpp"
#include "service/methods/methods.hpp"
#include "service/study/misses.hpp"
#include "service/words/review_words.hpp"
#include "service/words/standings_words.hpp"
#include "solver/platform/stages.hpp"

namespace yatz {
namespace {

/// The request's `games`.
std::vector<Review> reviewStored(const Call& call, const JsonView& request, const ReviewOptions& options) {
  const std::vector<JsonView> games = request.list("games");
  Stages stages(call.context, Progress::Task::reviewing, std::vector<double>(games.size() + 1, 1));
  std::vector<Review> reviews;
  for (const JsonView& game : games) {
    Record record = game.reading([&] { return openRecord(recordText(game), {{call.rules}}).record; });
    if (record.date.empty()) record.date = readDate(game);
    for (RecordedPlayer& player : record.players) {
      for (int turn = 1; readFlag(game, "helped") && turn <= player.start.turnsLeft(); ++turn)
        player.helped.emplace(turn, 0);
    }
    const Context context = stages.next();
    reviews.push_back(game.reading([&] {
      return reviewRecord({call.advisor, call.rules, call.words, context}, record, options);
    }));
  }
  stages.finish();
  return reviews;
}

}  // namespace

std::string method::habits(const Call& call, const JsonView& request) {
  std::vector<Review> reviews = reviewStored(call, request, {.percentiles = false});
  const auto named = request.find("player");
  for (Review& review : reviews) {
    for (PlayerReview& player : review.players)
      player.isAside = player.isComputer || (named && playerKey(player.name) != playerKey(named->text()));
  }
  Document document = reviews.empty()
                          ? Document{call.words("learn.progress")}
                          : progressDocument(call.words, reviews, std::vector<std::string>(reviews.size()));
  addMisses(document, call, readMisses(call, request));
  return lessonReply(call, request,
                     {Json{{"players", playersJson(reviews, call.words)}}, std::move(document)});
}

std::string method::standings(const Call& call, const JsonView& request) {
  if (request.find("record").has_value() == request.find("games").has_value())
    throw InputError("record", Message(ErrorCode::missingField, "review.record_or_games"));
  const ReviewOptions options{
      false, request.get("judge", true) ? ReviewOptions::Scope::standings : ReviewOptions::Scope::scores};
  const std::vector<Review> reviews =
      request.find("games")
          ? reviewStored(call, request, options)
          : reviewFile(call, recordText(request),
                       {readImportOptions(call, request), readFlag(request, "strict"), options});
  const std::vector<League> leagues = leaguesOf(reviews);
  Document document = standingsDocument(call.words, leagues);
  addLeftOut(document, call.words, reviews);
  return lessonReply(call, request, {standingsJson(leagues), std::move(document)});
}

}  // namespace yatz
