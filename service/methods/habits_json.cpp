#include "service/methods/analyze.hpp"

#include "service/json/as_request.hpp"
#include "service/words/progress_words.hpp"
#include "service/words/review_words.hpp"

namespace yatz {
namespace {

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

}  // namespace

Json judgementJson(const Ruleset& rules, const Decision& decision) {
  return {{"turn", decision.turn},
          {"move", decision.played.move.name(rules)},
          {"best", decision.best.move.name(rules)},
          {"loss", decision.loss()},
          {"request", requestJson(decision.question.sheet, decision.question.roll)}};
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
    for (const Habit<Fault>& habit : player.faults)
      json["habits"].push_back(
          {{"kind", faultName(habit.kind)}, {"count", habit.count}, {"loss", habit.loss}});
    for (const Habit<Lapse>& habit : player.lapses)
      json["patterns"].push_back(patternJson(words, player, habit));
    players.push_back(std::move(json));
  }
  return players;
}

}  // namespace yatz
