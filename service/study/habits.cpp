// Progress over games that a client has stored.
#include "service/methods/analyze.hpp"
#include "service/methods/fields.hpp"
#include "service/methods/methods.hpp"
#include "service/words/review_words.hpp"
#include "solver/platform/stages.hpp"

namespace yatz {

std::string method::habits(const Call& call, const JsonView& request) {
  const std::vector<JsonView> games = request.list("games");
  const auto named = request.find("player");
  const std::string wanted = named ? playerKey(named->text()) : "";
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
    Review& review = reviews.emplace_back(game.reading([&] {
      return reviewRecord({call.advisor, call.rules, call.words, context}, record, {.percentiles = false});
    }));
    for (std::size_t seat = 0; seat < record.players.size(); ++seat) {
      const RecordedPlayer& player = record.players[seat];
      if (!player.computer.empty() || (named && playerKey(player.name) != wanted))
        review.players[seat].decisions.clear();
    }
  }
  stages.finish();
  const std::vector<std::string> names(reviews.size());
  return lessonReply(
      call, request,
      {Json{{"players", playersJson(reviews, call.words)}}, progressDocument(call.words, reviews, names)});
}

}  // namespace yatz
