#include "cli/play/coach.hpp"

#include <algorithm>
#include <cmath>

#include "cli/terminal/advice_view.hpp"
#include "cli/terminal/output.hpp"
#include "engine/ruleset_json.hpp"
#include "engine/text/text.hpp"
#include "solver/review/judge.hpp"
#include "solver/review/review.hpp"
#include "solver/review/winning.hpp"

namespace yatz {
namespace {

constexpr std::size_t kMovesHinted = 3;

const RankedMove& rankOf(const Advice& advice, const Move& move) {
  return *std::find_if(advice.moves.begin(), advice.moves.end(),
                       [&](const RankedMove& ranked) { return ranked.move == move; });
}

/// As the review measures it, so that the two agree on what is a mistake.
double noiseForLastPlayer(const Invocation& call, const Record& record) {
  const std::size_t seat = record.turns.back().player;
  Record alone{record.rules, {record.players[seat]}};
  for (const RecordedTurn& turn : record.turns) {
    if (turn.player == seat) alone.turns.emplace_back(turn).player = 0;
  }
  return review(call.store(), alone, {false, false}, call.context).noise;
}

std::string drawAdviceAtTable(const Invocation& call, const Request& request) {
  Answer result = answer(call.store(), request, call.context);
  // The other moves go, and with them the line that offers them under --all. A story's move stays, and so
  // does the best for the average, with which a gamble is compared.
  std::vector<RankedMove>& moves = result.advice.moves;
  const auto rest = moves.begin() + static_cast<std::ptrdiff_t>(std::min(kMovesHinted, moves.size()));
  double bestListed = -HUGE_VAL;
  for (auto move = moves.begin(); move != rest; ++move) bestListed = std::max(bestListed, move->expected);
  moves.erase(std::remove_if(rest, moves.end(),
                             [&](const RankedMove& move) {
                               return move.move != request.move &&
                                      (move.expected < result.advice.expected || move.expected <= bestListed);
                             }),
              moves.end());
  // A resumed game brought its own rules.
  const Ruleset& rules = *request.question.sheet.rules();
  const std::string rulesName = call.options.text("rules").value_or(isBuiltIn(rules) ? rules.name() : "FILE");
  const std::string note = caveat(call.words, request.question, result.advice, printable(rulesName));
  return drawAnswer(call.words, request, result, moves.size()) + (note.empty() ? "" : dim(note) + '\n');
}

}  // namespace

std::string Coach::hint(const Question& question) const { return drawAdviceAtTable(call_, {question}); }

std::string Coach::explanation(const Question& question, const std::optional<Move>& move) const {
  return drawAdviceAtTable(call_, {question, move, std::nullopt, true});
}

std::string Coach::remark(const Record& record, const Question& question, const Move& move,
                          double tolerance) const {
  const Advice advice = call_.advisor.advise({question.sheet, question.roll}, call_.context);
  const RankedMove& best = advice.moves.front();
  const double loss = rankOf(advice, move).loss;
  if (loss <= std::max(tolerance, kEquallyGood)) return "";
  if (!advice.exact && loss < noiseForLastPlayer(call_, record)) return "";
  // Nobody asked for the remark, so nobody should wait for it.
  if (!question.opponents.empty() &&
      chanceGained(call_.advisor.advise(question, instantChances(call_.context)), move) > 0)
    return "";
  const Words& words = call_.words;
  return red(words("play.coach")) + ' ' +
         words(advice.exact ? "play.better" : "play.better_about",
               words.phrase(*question.sheet.rules(), best.move, best.points),
               words.number(loss, loss < 1 ? 2 : 1));
}

}  // namespace yatz
