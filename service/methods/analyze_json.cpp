// Reviews as JSON.
#include "engine/sheets/sheet_text.hpp"
#include "engine/text/json_writer.hpp"
#include "service/json/as_request.hpp"
#include "service/methods/analyze.hpp"
#include "service/methods/fields.hpp"
#include "service/methods/habits_json.hpp"
#include "service/words/reading_words.hpp"
#include "service/words/review_words.hpp"

namespace yatz {
namespace {

class ReviewWriter {
 public:
  ReviewWriter(JsonWriter& json, const Review& review, const Words& words)
      : json_(json), review_(review), rules_(*review.rules), words_(words) {}

  /// The members, for an object that the caller opens.
  void write() {
    json_.key("rules")
        .raw(dumpJson(rules_.name()))
        .key("start")
        .number(review_.players[0].start)
        .key("exact")
        .flag(review_.exact);
    if (!review_.date.empty()) json_.key("date").plain(review_.date);
    if (review_.noise > 0) json_.key("noise").number(review_.noise);
    if (review_.sampledGames > 0)
      json_.key("sampled_games").whole(static_cast<std::int64_t>(review_.sampledGames));
    if (review_.isPaper()) json_.key("scorecard").flag(true);
    list("players", review_.players, [&](const PlayerReview& player) { writePlayer(player); });
    list("slips", review_.slips, [&](const Slip& slip) {
      json_.open('{').key("line").whole(slip.line).key("player");
      slip.player == Slip::kNobody ? void(json_.plain("")) : writeName(slip.player);
      json_.key("text").raw(dumpJson(slip.typed));
      json_.key("message").raw(dumpJson(words_.sentences(slip.reason))).close('}');
    });
    list("skipped", review_.reading.skipped, [&](const Message& what) {
      json_.raw(dumpJson(words_.sentences({&what, 1})));
    });
    list("reading", readingSentences(words_, review_),
         [&](const std::string& sentence) { json_.raw(dumpJson(sentence)); });
    if (!review_.reading.title.empty()) json_.key("title").raw(dumpJson(review_.reading.title));
    list("fits", review_.rulesThatFit, [&](const std::string& name) { json_.plain(name); });
    if (review_.players.size() == 1) return;
    list("winners", review_.winners(), [&](std::size_t player) { writeName(player); });
    list("played_best", review_.bestPlayers(), [&](std::size_t player) { writeName(player); });
    list("winning", review_.winning, [&](const WinningChances& point) {
      json_.open('{').key("turns").whole(static_cast<std::int64_t>(point.turns));
      list("chances", point.chances, [&](double chance) { json_.number(chance); });
      json_.key("exact").flag(point.exact).close('}');
    });
  }

 private:
  template <class Items, class Write>
  void list(std::string_view key, const Items& items, const Write& writeItem) {
    json_.key(key).open('[');
    for (const auto& item : items) writeItem(item);
    json_.close(']');
  }

  void writeName(std::size_t player) { json_.raw(dumpJson(review_.players[player].name)); }

  template <class Split>
  void writeSplit(const Split& split) {
    json_.key("expected").number(split.expected).key("luck").number(split.luck);
    json_.key("error").number(split.error).key("unseen").number(split.unseen);
  }

  void writePlayer(const PlayerReview& player) {
    json_.open('{').key("name").raw(dumpJson(player.name)).key("score").whole(player.sheet.score());
    json_.key("start").number(player.start);
    writeSplit(player);
    json_.key("finished").flag(player.sheet.turnsLeft() == 0);
    if (player.percentile) json_.key("percentile").number(100 * *player.percentile);
    if (player.finalAssumed) json_.key("final_assumed").flag(true);
    json_.key("sheet").raw(dumpJson(sheetJson(player.sheet)));
    if (review_.isPaper()) writeBoxes(player.sheet);
    list("decisions", player.decisions, [&](const Decision& decision) { writeDecision(decision); });
    list("turns", player.turns, [&](const TurnReview& booked) {
      json_.open('{')
          .key("turn")
          .whole(&booked - player.turns.data() + 1)
          .key("line")
          .whole(booked.turn.line);
      if (booked.turn.box)
        json_.key("box")
            .plain(rules_.cellName(*booked.turn.box))
            .key("points")
            .whole(booked.turn.points.value_or(0));
      writeSplit(booked);
      json_.close('}');
    });
    json_.close('}');
  }

  void writeBoxes(const Sheet& sheet) {
    json_.key("boxes").open('{');
    for (std::size_t i = 0; i < rules_.cells().size(); ++i) {
      const std::optional<int> points = sheet.points(rules_.cells()[i]);
      json_.key(rules_.cellName(rules_.cells()[i])).open('{').key("points");
      (points ? json_.whole(*points) : json_.raw("null")).key("mean").number(review_.boxMeans[i]).close('}');
    }
    json_.close('}');
  }

  void writeDecision(const Decision& decision) {
    const Roll& roll = *decision.question.roll;
    json_.open('{').key("turn").whole(decision.turn).key("roll");
    (decision.roll ? json_.whole(*decision.roll) : json_.raw("null")).key("dice").plain(roll.dice.text());
    json_.key("move")
        .plain(decision.played.move.name(rules_))
        .key("best")
        .plain(decision.best.move.name(rules_));
    json_.key("loss").number(decision.loss()).key("grade").plain(gradeName(decision.grade));
    if (decision.isWrong()) json_.key("kind").plain(faultName(decision.fault()));
    if (decision.grade == Grade::gamble) json_.key("chance_gained").number(decision.chanceGained);
    if (decision.isHelped) json_.key("helped").flag(true);
    json_.key("exact").flag(decision.exact).key("line").whole(decision.line);
    json_.key("request").raw(dumpJson(requestJson(decision.question.sheet, roll))).close('}');
  }

  JsonWriter& json_;
  const Review& review_;
  const Ruleset& rules_;
  const Words& words_;
};

}  // namespace

std::string reviewJson(const Review& review, const Words& words) {
  JsonWriter json;
  ReviewWriter(json.open('{'), review, words).write();
  return json.close('}').finish();
}

std::string reviewsJson(std::span<const Review> reviews, std::span<const std::string> files,
                        const Words& words) {
  JsonWriter json;
  json.open('{').key("games").open('[');
  for (std::size_t i = 0; i < reviews.size(); ++i) {
    json.open('{');
    if (!files[i].empty()) json.key("file").raw(dumpJson(files[i]));
    ReviewWriter(json, reviews[i], words).write();
    json.close('}');
  }
  return json.close(']').key("players").raw(dumpJson(playersJson(reviews, words))).close('}').finish();
}

}  // namespace yatz
