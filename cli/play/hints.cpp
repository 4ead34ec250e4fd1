#include "cli/play/hints.hpp"

#include <algorithm>
#include <cmath>

#include "cli/terminal/advice_view.hpp"
#include "cli/terminal/output.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

constexpr std::size_t kMovesHinted = 3;

std::string drawAdviceAtTable(Invocation& call, const Request& request) {
  Answer result = answer(call.service(), request);
  // Drop all but the top moves, so that the view does not offer more with --all, which `play` lacks. Two
  // others stay: the move being explained, and the best for the average, with which a gamble is compared.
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
  const std::string note = caveat(call.words, request.question, result, printable(call.rulesName()));
  return drawAnswer(call.words, request, result, moves.size()) + (note.empty() ? "" : dim(note) + '\n');
}

}  // namespace

std::string drawHint(Invocation& call, const Question& question) {
  return drawAdviceAtTable(call, {question});
}

std::string drawExplanation(Invocation& call, const Question& question, const std::optional<Move>& move) {
  return drawAdviceAtTable(call, {question, move, std::nullopt, true});
}

}  // namespace yatz
