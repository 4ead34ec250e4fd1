#include "cli/protocol/answer.hpp"

#include <algorithm>

namespace yatz {

Answer answer(Store& store, const Request& request, const Context& context) {
  const Question& question = request.question;
  if (!question.roll && request.move) throw InputError("move", Message("error.needs_dice"));
  if (request.move) checkMove(question.sheet, *question.roll, *request.move);
  const Analysis analysis(store, question, context);
  Answer result{analysis.advice(question.roll)};
  const std::vector<RankedMove>& moves = result.advice.moves;
  if (request.move) {
    result.judged = *std::find_if(moves.begin(), moves.end(),
                                  [&](const RankedMove& move) { return move.move == *request.move; });
  }
  if (request.explain && question.roll) {
    std::vector told{moves.front().move};
    if (request.move && *request.move != told.front()) {
      told.push_back(*request.move);
    } else if (moves.size() > 1) {
      told.push_back(moves[1].move);
    }
    result.stories = explain(store, analysis, question.sheet, *question.roll, told, context);
  }
  return result;
}

}  // namespace yatz
