#include "service/study/quiz.hpp"

#include <algorithm>

#include "engine/text/spans.hpp"
#include "service/json/as_request.hpp"
#include "service/methods/advise.hpp"
#include "service/methods/fields.hpp"
#include "service/methods/methods.hpp"
#include "service/words/reason_words.hpp"
#include "service/words/review_words.hpp"
#include "solver/explain/reason.hpp"
#include "solver/teach/teach.hpp"

namespace yatz {
namespace {

/// Where values are estimated, an answer that loses fewer points than this counts as right.
constexpr double kEstimatedTie = 1;
/// The weight that a wrong answer adds to a weakness. Each right answer takes 1 off.
constexpr double kMissWeight = 2;

/// Reads `weak`: the kinds of mistake that the player makes, each with a weight. A kind that this game lacks
/// is skipped and is no error, since it may name a box that has been edited away.
Weaknesses readWeaknesses(const Ruleset& rules, const JsonView& request) {
  Weaknesses weaknesses;
  const auto weak = request.find("weak");
  if (!weak) return weaknesses;
  for (const auto& [kind, weight] : weak->members()) {
    if (const auto lapse = lapseCalled(rules, kind); lapse && weight.number() > 0)
      weaknesses.emplace_back(*lapse, weight.number());
  }
  return weaknesses;
}

Json markedJson(const Call& call, const JsonView& request, const JsonView& position) {
  const Request asked = readRequest(call, JsonView(position.json()));
  const Ruleset& rules = *asked.question.sheet.rules();
  if (!asked.move) position.fail(Message(ErrorCode::missingField, "error.json_missing", {{"field", "move"}}));
  const Marking marking = markAnswer(call, asked.question, *asked.move);
  Weaknesses weaknesses = readWeaknesses(rules, request);
  learnFrom(weaknesses, lapseCalled(rules, request.get<std::string>("kind", "")).value_or(marking.lapse),
            marking);
  Json json{{"right", marking.isRight},
            {"played", moveJson(call.words, rules, marking.played)},
            {"best", moveJson(call.words, rules, marking.best)},
            {"weak", Json::object()}};
  Misses misses = readMisses(call, request);
  noteAnswer(misses, asked.question, *asked.move, marking.isRight);
  json["misses"] = missesJson(misses);
  // The reason compares the best move with one other. After a wrong answer, that is the answer. After a right
  // one, it is the tempting mistake (`natural`) if given, or else the first worse move.
  const Analysis analysis(call.advisor.store(), asked.question, call.context);
  const Advice advice = analysis.advice(asked.question.roll);
  const auto natural = request.find("natural");
  const Move tempting =
      natural ? natural->reading([&] { return Move::parse(rules, natural->text()); }) : marking.best.move;
  auto* other = firstOf(advice.moves, [&](const RankedMove& ranked) {
    return !marking.isRight ? ranked.move == *asked.move
           : natural        ? ranked.move == tempting
                            : ranked.loss >= kEquallyGood;
  });
  json["reason"] = reasonJson(
      call.words, asked.question.sheet,
      reasonFor(analysis, asked.question, {marking.best, other == nullptr ? advice.moves.back() : *other}));
  if (!marking.isRight)
    json.update(
        {{"kind", lapseName(rules, marking.lapse)}, {"text", lapseText(call.words, rules, marking.lapse)}});
  for (const auto& [lapse, weight] : weaknesses) json["weak"][lapseName(rules, lapse)] = weight;
  return json;
}

}  // namespace

Puzzle nextPuzzle(const Call& call, const Rules& rules, const Weaknesses& weaknesses, Random& random) {
  double total = 0;
  for (const auto& [lapse, weight] : weaknesses) total += weight;
  double left = random.uniform() * total * 3 / 2;
  std::optional<Lapse> wanted;
  for (auto weak = weaknesses.begin(); weak != weaknesses.end() && !wanted; ++weak) {
    left -= weak->second;
    if (left < 0) wanted = weak->first;
  }
  std::optional<Puzzle> puzzle = findPuzzle(call.advisor.store(), rules, wanted, random, call.context);
  if (!puzzle) throw InputError("rules", Message("learn.no_question"));
  return std::move(*puzzle);
}

Marking markAnswer(const Call& call, const Question& question, const Move& move) {
  const Answer answered = answer(call, {question, move});
  const RankedMove& best = answered.advice.moves.front();
  return {answered.judged->loss < (answered.advice.exact ? kEquallyGood : kEstimatedTie), *answered.judged,
          best, lapseOf(question.sheet, *answered.judged, best)};
}

Puzzle puzzleAgain(const Call& call, const Miss& miss) {
  const Marking marking = markAnswer(call, miss.question, miss.move);
  return {miss.question, marking.played, marking.best, marking.lapse};
}

void addWeakness(Weaknesses& weaknesses, const Lapse& lapse, double weight) {
  auto* known = firstOf(weaknesses, [&](const auto& one) { return one.first == lapse; });
  (known != nullptr ? *known : weaknesses.emplace_back(lapse, 0)).second += weight;
}

void learnFrom(Weaknesses& weaknesses, const Lapse& asked, const Marking& marking) {
  addWeakness(weaknesses, asked, marking.isRight ? -1 : kMissWeight);
  if (!marking.isRight && marking.lapse != asked) addWeakness(weaknesses, marking.lapse, 1);
  std::erase_if(weaknesses, [](const auto& one) { return one.second <= 0; });
}

std::string method::quiz(const Call& call, const JsonView& request) {
  const Rules rules = readRules(call, request);
  if (const auto position = request.find("answer"))
    return dumpJson(markedJson({call.advisor, rules, call.words, call.context}, request, *position));
  Random random(readSeed(request));
  const Misses misses = readMisses(call, request);
  const Miss* due = dueMiss(misses, *rules);
  const Puzzle puzzle = due != nullptr ? puzzleAgain(call, *due)
                                       : nextPuzzle(call, rules, readWeaknesses(*rules, request), random);
  return dumpJson({{"request", requestJson(puzzle.question.sheet, puzzle.question.roll)},
                   {"kind", lapseName(*rules, puzzle.lapse)},
                   {"again", due != nullptr},
                   {"natural", moveJson(call.words, *rules, puzzle.natural)}});
}

}  // namespace yatz
