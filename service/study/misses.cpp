#include "service/study/misses.hpp"

#include <algorithm>

#include "engine/rules/derived.hpp"
#include "engine/text/spans.hpp"
#include "service/json/as_request.hpp"
#include "service/methods/advise.hpp"
#include "service/words/review_words.hpp"

namespace yatz {
namespace {

/// By streak: how many other answers come before a miss is asked again. A right answer after the last wait
/// retires it.
constexpr std::array kWaits{3, 10, 30, 90};
constexpr std::size_t kMissesShown = 20;

Json positionOf(const Question& question) { return requestJson(question.sheet, question.roll); }

}  // namespace

bool Miss::isOf(const Ruleset& rules) const {
  return question.sheet.rules()->derived().meaning == rules.derived().meaning;
}

Misses readMisses(const Call& call, const JsonView& holder) {
  Misses misses;
  for (const JsonView& item : holder.list("misses")) {
    const JsonView position = item.require("answer");
    Request asked = readRequest(call, position);
    if (!asked.move || !asked.question.roll)
      position.fail(
          Message(ErrorCode::missingField, "error.json_missing", {{"field", asked.move ? "dice" : "move"}}));
    misses.push_back({std::move(asked.question), *asked.move,
                      item.require("streak").whole(0, kWaits.size() - 1), item.require("wait").whole()});
  }
  return misses;
}

Json missesJson(const Misses& misses) {
  Json json = Json::array();
  for (const Miss& miss : misses) {
    Json answer = positionOf(miss.question);
    answer["move"] = miss.move.name(*miss.question.sheet.rules());
    json.push_back({{"answer", std::move(answer)}, {"streak", miss.streak}, {"wait", miss.wait}});
  }
  return json;
}

const Miss* dueMiss(const Misses& misses, const Ruleset& rules) {
  return firstOf(misses, [&](const Miss& miss) { return miss.wait <= 0 && miss.isOf(rules); });
}

void noteAnswer(Misses& misses, const Question& question, const Move& move, bool isRight) {
  for (Miss& miss : misses) miss.wait -= miss.wait > 0 && miss.isOf(*question.sheet.rules()) ? 1 : 0;
  const Json position = positionOf(question);
  const auto known = std::find_if(misses.begin(), misses.end(), [&](const Miss& miss) {
    return miss.question.roll->dice == question.roll->dice && positionOf(miss.question) == position;
  });
  if (known == misses.end() && isRight) return;
  Miss miss = isRight ? Miss{question, known->move, known->streak + 1} : Miss{question, move};
  if (known != misses.end()) misses.erase(known);
  if (miss.streak == std::ssize(kWaits)) return;
  miss.wait = kWaits.at(miss.streak);
  misses.push_back(std::move(miss));
}

void addMisses(Document& document, const Call& call, const Misses& misses) {
  if (misses.empty()) return;
  const Words& words = call.words;
  document.heading(words("learn.misses"));
  document.say(words("learn.misses_kept", {{"count", misses.size()}}));
  Document::List list;
  for (auto miss = misses.rbegin(); miss != misses.rend() && list.items.size() < kMissesShown; ++miss) {
    const Sheet& sheet = miss->question.sheet;
    const Ruleset& rules = *sheet.rules();
    const Answer judged = answer(call, {miss->question, miss->move});
    const auto phrase = [&](const RankedMove& move) { return asPhrase(rules, move.move, move.points); };
    list.items.push_back(
        {words("learn.miss",
               {{"move", phrase(*judged.judged)}, {"best", phrase(judged.advice.moves.front())}}),
         words(miss->wait > 0 ? "learn.miss_waits" : "learn.miss_due", {{"count", miss->wait}}),
         miss->question.roll->dice, miss->move.kept,
         words.title(rules) + ", " + positionText(words, sheet, *miss->question.roll),
         dumpJson(positionOf(miss->question)), miss->move.name(rules)});
  }
  document.add(std::move(list));
}

}  // namespace yatz
