// Reviews as JSON, with each player's habits.

#include "engine/sheets/sheet_text.hpp"
#include "engine/text/json_writer.hpp"
#include "service/json/as_request.hpp"
#include "service/methods/analyze.hpp"
#include "service/words/reason_words.hpp"
#include "service/words/review_words.hpp"
#include "service/words/standings_words.hpp"

namespace yatz {
namespace {

/// The fields of a decision that a review and a habit's example share.
Json judgementJson(const Ruleset& rules, const Decision& decision) {
  return {{"turn", decision.turn},
          {"move", decision.played.move.name(rules)},
          {"best", decision.best.move.name(rules)},
          {"loss", decision.loss()},
          {"request", requestJson(decision.question.sheet, decision.question.roll)}};
}

Json patternJson(const Words& words, const PlayerHabits& player, const Habit<Lapse>& habit) {
  const Ruleset& rules = *player.rules;
  Json example = judgementJson(rules, *habit.example);
  example["game"] = habit.game;
  return {{"kind", lapseName(rules, habit.kind)},
          {"text", lapseText(words, rules, habit.kind)},
          {"count", habit.count},
          {"loss_per_game", habit.loss / player.gamesWorth},
          {"example", example}};
}

template <class Split>
Json splitJson(const Split& split) {
  return {
      {"expected", split.expected}, {"luck", split.luck}, {"error", split.error}, {"unseen", split.unseen}};
}

Json decisionJson(const Words& words, const Ruleset& rules, const Decision& decision) {
  Json json = judgementJson(rules, decision);
  json["roll"] = decision.roll ? Json(*decision.roll) : Json();
  json["dice"] = decision.question.roll->dice.text();
  json.update({{"grade", gradeName(decision.grade)}, {"exact", decision.exact}, {"line", decision.line}});
  if (decision.isWrong()) json["kind"] = misplayName(decision.misplay());
  if (decision.grade == Grade::gamble) json["chance_gained"] = decision.chanceGained;
  if (decision.chance)
    json.update({{"chance", *decision.chance}, {"chance_lost", decision.bestChance - *decision.chance}});
  if (decision.isWrong()) json["reason"] = reasonJson(words, decision.question.sheet, *decision.reason);
  if (decision.isMoot) json["decided"] = true;
  if (decision.isHelped) json["helped"] = true;
  return json;
}

Json playerJson(const Words& words, const Review& review, const PlayerReview& player) {
  const Ruleset& rules = *review.rules;
  Json json{{"name", player.name}, {"score", player.sheet.score()}, {"start", player.start}};
  if (!player.sheet.rules()->awards().empty() && !player.isTotalAlone()) json["total"] = player.sheet.total();
  if (!player.isTotalAlone()) json.update(splitJson(player));
  json["finished"] = player.sheet.turnsLeft() == 0;
  if (player.percentile) json["percentile"] = 100 * *player.percentile;
  if (const auto& split = player.chances; split && !player.isAside) {
    json.update({{"chance_start", split->start},
                 {"chance_luck", split->luck},
                 {"chance_error", split->error},
                 {"chance_others", split->others},
                 {"chance_unseen", split->unseen},
                 {"chance_end", split->end}});
  }
  if (player.finalAssumed) json["final_assumed"] = true;
  if (!player.isTotalAlone()) json["sheet"] = sheetJson(player.sheet);
  for (std::size_t i = 0; review.isPaper() && !player.isTotalAlone() && i < rules.cells().size(); ++i) {
    const std::optional<int> points = player.sheet.points(rules.cells()[i]);
    json["boxes"][rules.cellName(rules.cells()[i])] = {{"points", points ? Json(*points) : Json()},
                                                       {"mean", review.boxMeans[i]}};
  }
  json.update({{"decisions", Json::array()}, {"turns", Json::array()}});
  for (const Decision& decision : player.isAside ? std::span<const Decision>() : player.decisions)
    json["decisions"].push_back(decisionJson(words, rules, decision));
  for (const TurnReview& booked : player.turns) {
    Json turn{{"turn", json["turns"].size() + 1}, {"line", booked.turn.line}};
    if (booked.turn.box)
      turn.update({{"box", rules.cellName(*booked.turn.box)}, {"points", booked.turn.points.value_or(0)}});
    turn.update(splitJson(booked));
    json["turns"].push_back(std::move(turn));
  }
  return json;
}

}  // namespace

Json readingJson(const Words& words, const Message& offer) {
  const Value& way = *offer.find(Value::Kind::way);
  return {{"read_as", way.text}, {"text", words.of(way)}};
}

Json playersJson(std::span<const Review> reviews, const Words& words) {
  Json players = Json::array();
  for (const PlayerHabits& player : habitsOf(reviews)) {
    Json json{{"name", player.name},
              {"rules", player.rules->name()},
              {"keeps", player.hasKeeps},
              {"error_per_game", player.errorPerGame},
              {"error_per_decision", player.errorPerDecision()},
              {"errors", std::vector<Json>(reviews.size())}};
    addSkill(json, player.skill);
    for (const char* list : {"games", "habits", "patterns"}) json[list] = Json::array();
    for (const GameEffort& game : player.games) {
      json["errors"][game.game] = game.error;
      json["games"].push_back({{"game", game.game},
                               {"date", game.date.empty() ? Json() : Json(game.date)},
                               {"whole", game.isWhole},
                               {"decisions", game.decisions},
                               {"helped", game.helped},
                               {"error", game.error}});
    }
    for (const Habit<Misplay>& habit : player.misplays)
      json["habits"].push_back(
          {{"kind", misplayName(habit.kind)}, {"count", habit.count}, {"loss", habit.loss}});
    for (const Habit<Lapse>& habit : player.lapses)
      json["patterns"].push_back(patternJson(words, player, habit));
    players.push_back(std::move(json));
  }
  return players;
}

std::string reviewJson(const Review& review, const Words& words, const std::string& file) {
  const auto nameOf = [&](std::size_t seat) {
    return seat == Slip::kNobody ? "" : review.players[seat].name;
  };
  Json json{{"rules", review.rules->name()}, {"start", review.players[0].start}, {"exact", review.exact}};
  if (!file.empty()) json["file"] = file;
  if (!review.reading.title.empty()) json["title"] = review.reading.title;
  if (!review.date.empty()) json["date"] = review.date;
  if (review.noise > 0) json["noise"] = review.noise;
  if (review.sampledGames > 0) json["sampled_games"] = review.sampledGames;
  if (review.isPaper()) json["scorecard"] = true;
  json.update({{"slips", Json::array()},
               {"skipped", Json::array()},
               {"reading", readingSentences(words, review)},
               {"fits", review.rulesThatFit}});
  if (review.reading.hasBlanks) json["readings"] = Json::array({readingJson(words, offerOf(Way::zeros))});
  for (const Slip& slip : review.slips)
    json["slips"].push_back({{"line", slip.line},
                             {"player", nameOf(slip.player)},
                             {"text", slip.typed},
                             {"message", words.sentences(slip.reason)}});
  for (const Message& what : review.reading.skipped) json["skipped"].push_back(words.sentences({&what, 1}));
  if (review.players.size() > 1) {
    for (const char* list : {"winners", "played_best", "winning", "turning_points"})
      json[list] = Json::array();
    for (const std::size_t seat : review.winners()) json["winners"].push_back(nameOf(seat));
    for (const std::size_t seat : review.bestPlayers()) json["played_best"].push_back(nameOf(seat));
    for (const WinningChances& point : review.winning)
      json["winning"].push_back({{"turns", point.turns}, {"chances", point.chances}, {"exact", point.exact}});
    for (const TurningPoint& point : review.turningPoints) {
      json["turning_points"].push_back({{"player", nameOf(point.player)},
                                        {"turn", point.turn},
                                        {"before", point.before},
                                        {"after", point.after},
                                        {"cause", point.isError ? "error" : "luck"}});
    }
  }
  // Last, since an object that grows copies all that it holds.
  for (const PlayerReview& player : review.players)
    json["players"].push_back(playerJson(words, review, player));
  return dumpJson(json);
}

std::string reviewsJson(std::span<const Review> reviews, std::span<const std::string> files,
                        const Words& words) {
  // One tree for a long history would take many times the memory of its text.
  JsonWriter json;
  json.open('{').key("games").open('[');
  for (std::size_t i = 0; i < reviews.size(); ++i) json.raw(reviewJson(reviews[i], words, files[i]));
  return json.close(']').key("players").raw(dumpJson(playersJson(reviews, words))).close('}').finish();
}

}  // namespace yatz
