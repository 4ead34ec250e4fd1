// Writes advice as JSON.
#include <unordered_map>

#include "engine/rules/awards.hpp"
#include "engine/rules/turn_rules.hpp"
#include "engine/sheets/sheet_text.hpp"
#include "engine/text/json_writer.hpp"
#include "service/methods/advise.hpp"
#include "service/words/reason_words.hpp"

namespace yatz {
namespace {

/// Most moves are keeps, so their text is made once.
struct KeepText {
  std::string name;
  std::string dice;
};

const KeepText& textOf(const Ruleset& rules, const Move& keep) {
  static thread_local std::unordered_map<std::uint64_t, KeepText> known;
  KeepText& text = known[keep.kept.key()];
  if (text.name.empty()) {
    JsonWriter dice(2 * kMaxDice + 2);
    dice.open('[');
    for (const char face : keep.kept.plain().text()) dice.raw({&face, 1});
    text = {keep.name(rules), dice.close(']').finish()};
  }
  return text;
}

void writeMove(JsonWriter& json, const Words& words, const Question& question, const Advice& advice,
               const RankedMove& ranked, bool byChance, bool repeats = false) {
  const Ruleset& rules = *question.sheet.rules();
  const Move& move = ranked.move;
  const KeepText* keep = move.kind == Move::Kind::keep ? &textOf(rules, move) : nullptr;
  json.open('{').key("move");
  keep != nullptr ? json.plain(keep->name) : json.plain(move.name(rules));
  json.key("value").number(ranked.value).key("loss").number(ranked.loss);
  if (byChance) json.key("expected").number(ranked.expected);
  keep != nullptr ? json.key("keep").raw(keep->dice) : json.key("box").plain(rules.cellName(move.cell));
  if (move.kept.odd()) json.key("keep_odd").whole(*move.kept.odd());
  if (move.kind == Move::Kind::score) json.key("points").whole(ranked.points);
  if (words.reader() == Reader::screen) {
    json.key("phrase").raw(dumpJson(words.phrase(rules, move, ranked.points)));
    json.key("instruction")
        .raw(dumpJson(words.of(asInstruction(question.sheet, question.roll->dice, move, ranked.points))));
    if (repeats) json.key("repeats").flag(true);
    json.key("as_good").flag(isAsGood(advice, ranked, byChance));
  }
  json.close('}');
}

void writeAfterScoring(JsonWriter& json, Sheet sheet, Cell cell, const Roll& roll) {
  const Ruleset& rules = *sheet.rules();
  const Scored scored = score(sheet, cell, roll);
  json.key("sheet").raw(dumpJson(sheetJson(sheet)));
  const SheetOutline outline = sheet.outline();
  if (outline.open) {
    json.key("open").open('[');
    for (const Cell open : *outline.open) json.plain(rules.cellName(open));
    json.close(']');
  }
  if (outline.upper) json.key("upper").whole(*outline.upper);
  // An unknown score is null: a client would send a partial one back as if it were the sheet's total.
  sheet.knowsScore() ? json.key("score").whole(sheet.score()) : json.key("score").raw("null");
  json.key("bonuses").open('[');
  for (const auto& [kind, points] :
       {std::pair("upper", scored.upperBonus), std::pair("extra-yahtzee", scored.extraYahtzeePoints),
        std::pair("product", scored.product), std::pair("awards", scored.awards)}) {
    if (points > 0) json.open('{').key("bonus").plain(kind).key("points").whole(points).close('}');
  }
  json.close(']').key("finished").flag(sheet.turnsLeft() == 0);
}

void writeAfter(JsonWriter& json, const Question& question, const Move& move) {
  const Roll& roll = *question.roll;
  json.open('{');
  if (move.kind == Move::Kind::score) {
    writeAfterScoring(json, question.sheet, move.cell, roll);
  } else {
    const std::optional<Cell> announced = move.kind == Move::Kind::announce ? move.cell : roll.announced;
    json.key("rolls_left").whole(roll.rollsLeft - (move.kind == Move::Kind::keep ? 1 : 0)).key("announced");
    announced ? json.plain(question.sheet.rules()->cellName(*announced)) : json.raw("null");
    if (caresAllThrown(*question.sheet.rules()) && move.kind == Move::Kind::keep && move.kept == Dice())
      json.key("all_thrown").flag(true);
  }
  json.close('}');
}

Json storyJson(const Ruleset& rules, const MoveStory& story) {
  Json json{{"move", story.move.name(rules)}, {"now", story.now}, {"later", story.later}};
  if (story.upperBonus) json["upper_bonus"] = *story.upperBonus;
  if (story.sampledGames > 0) json["sampled_games"] = story.sampledGames;
  Json& endings = json["endings"] = Json::array();
  for (const auto& [cell, chance, points] : story.endings)
    endings.push_back({{"box", rules.cellName(cell)}, {"probability", chance}, {"points", points}});
  return json;
}

}  // namespace

std::string responseJson(const Words& words, const Request& request, const Answer& answer) {
  const Question& question = request.question;
  const Ruleset& rules = *question.sheet.rules();
  const Advice& advice = answer.advice;
  const bool byChance = playsForChance(question);
  JsonWriter json(200 + 100 * advice.moves.size());
  json.open('{');
  json.key("score")
      .whole(question.sheet.score())
      .key("value")
      .number(advice.value)
      .key("exact")
      .flag(advice.exact);
  if (hasAwards(rules) && !question.sheet.outline().open) json.key("total").whole(question.sheet.total());
  if (answer.provisional) json.key("provisional").flag(true);
  if (answer.hasLongSolve) json.key("can_be_exact").flag(true);
  if (!question.sheet.knowsScore()) json.key("to_come").flag(true);
  if (rules.spareRolls() && !question.sheet.knowsSpareRolls())
    json.key("assumed_spare_rolls").whole(question.sheet.spareRolls());
  if (byChance) json.key("expected").number(advice.expected);
  if (advice.basis != Basis::solved)
    json.key("basis").plain(advice.basis == Basis::learned ? "learned" : "columns");
  json.key("moves").open('[');
  for (const RankedMove& move :
       std::span(advice.moves)
           .first(std::min(advice.moves.size(), request.top.value_or(advice.moves.size())))) {
    writeMove(json, words, question, advice, move, byChance,
              words.reader() == Reader::screen && repeatsEarlier(question.sheet, advice.moves, move));
  }
  json.close(']');
  if (answer.judged) {
    writeMove(json.key("judged"), words, question, advice, *answer.judged, byChance);
    writeAfter(json.key("after"), question, answer.judged->move);
  }
  if (answer.reason) {
    json.key("reason").raw(dumpJson(reasonJson(words, question.sheet, *answer.reason)));
    json.key("explanation").open('[');
    for (const MoveStory& story : answer.stories) json.raw(dumpJson(storyJson(rules, story)));
    json.close(']');
  }
  return json.close('}').finish();
}

}  // namespace yatz
