// The best chance of making a box's hand in one turn.

#include "engine/notation/names.hpp"
#include "engine/rules/derived.hpp"
#include "service/methods/fields.hpp"
#include "service/methods/methods.hpp"
#include "solver/teach/teach.hpp"

namespace yatz {
namespace {

struct OddsRequest {
  Rules rules;
  BoxId box = 0;
  std::optional<Roll> roll;
  /// By default, any points will do.
  std::optional<int> leastPoints;
};

/// Lists the chance of at least N points in the box, for only a few N so that the table stays short.
Document::Table oddsByPoints(const Words& words, const OddsRequest& request) {
  constexpr std::size_t kMostLevels = 6;
  const std::span possible = std::span(request.rules->derived().scores[request.box].possible).subspan(1);
  const std::size_t stride = (possible.size() + kMostLevels - 1) / kMostLevels;
  Document::Table table{{{words("learn.odds_points"), words("learn.odds_chance")}}};
  for (std::size_t i = (possible.size() - 1) % stride; i < possible.size(); i += stride)
    table.rows.push_back(
        {std::to_string(possible[i]),
         words.percent(oddsOf(*request.rules, request.box, possible[i], request.roll).chance)});
  return table;
}

}  // namespace

std::string method::odds(const Call& call, const JsonView& fields) {
  constexpr std::size_t kKeepsShown = 5;
  const Words& words = call.words;
  const Rules game = readRules(call, fields);
  const Ruleset& rules = *game;
  // The box may be named with or without its column.
  const std::string& name = fields.require("box").text();
  const std::optional<Cell> cell = cellCalled(rules, name);
  // With spare rolls, more rolls may be left than a turn usually has, so allow up to the general limit.
  const OddsRequest request{game, cell ? cell->box : findBox(rules, name),
                            readRoll(rules.cup(), fields, rules.rolls(), limits::kTurnRolls),
                            fields.get<int>("at_least")};
  const std::optional<Roll>& roll = request.roll;
  if (roll) checkHand(rules.cup(), roll->dice);
  const int least = request.leastPoints.value_or(1);
  const Odds odds = oddsOf(rules, request.box, least, roll);
  const std::string label = words.box(rules, request.box);
  const int rolls = roll ? roll->rollsLeft : rules.rolls();
  Lesson lesson{
      {{"rules", rules.name()},
       {"box", rules.boxes()[request.box].id},
       {"at_least", least},
       {"probability", odds.chance},
       {"moves", Json::array()}},
      {words("learn.odds_title",
             {{"goal", request.leastPoints ? words("learn.odds_at_least", {{"box", label}, {"points", least}})
                                           : label},
              {"chance", asPercent(odds.chance)}})}};
  Document& document = lesson.document;
  Document::Table keeps{{{"", words("learn.odds_chance")}}};
  for (const RankedMove& ranked : odds.moves) {
    const bool stops = ranked.move.kind == Move::Kind::score;
    Json& json = lesson.json["moves"].emplace_back(moveJson(words, rules, ranked));
    json["probability"] = ranked.value;
    // Name the box without a column, since the odds are the same in every column.
    if (stops)
      json.update(
          {{"move", "score " + rules.boxes()[request.box].id}, {"box", rules.boxes()[request.box].id}});
    if (!stops && keeps.rows.size() <= kKeepsShown)
      keeps.rows.push_back({words.phrase(rules, ranked.move, 0), words.percent(ranked.value)});
  }
  const bool isSettled = roll && odds.moves.front().move.kind == Move::Kind::score;
  if (isSettled) document.lead(words(odds.chance > 0 ? "learn.odds_made" : "learn.odds_missed"));
  if (roll && !isSettled) document.lead(words.of(asInstruction(rules, odds.moves.front().move, 0)));
  if (!isSettled)
    document.say(words(roll ? "learn.odds_rolls_left" : "learn.odds_rolls", {{"count", rolls}}));
  if (roll && !isSettled) document.add(std::move(keeps));
  if (!request.leastPoints && rolls > 0 && rules.derived().scores[request.box].possible.size() > 2)
    document.add(oddsByPoints(words, request));
  document.note(words("learn.odds_note", {{"game", asTitle(rules)}}));
  return lessonReply(call, fields, std::move(lesson));
}

}  // namespace yatz
