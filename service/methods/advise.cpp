#include "service/methods/advise.hpp"

#include <algorithm>

#include "service/methods/methods.hpp"
#include "solver/explain/explanation.hpp"
#include "solver/learn/weights.hpp"
#include "solver/play/strength.hpp"

namespace yatz {

const RankedMove& rankOf(const Advice& advice, const Move& move) {
  return *std::find_if(advice.moves.begin(), advice.moves.end(),
                       [&](const RankedMove& ranked) { return ranked.move == move; });
}

Answer answer(const Call& call, const Request& request) {
  const Question& question = request.question;
  if (request.move && request.strength)
    throw InputError("strength", Message(ErrorCode::illegalMove, "error.move_and_strength"));
  if (!question.roll && (request.move || request.strength))
    throw InputError("move", Message(ErrorCode::missingField, "error.needs_dice"));
  if (request.move) checkMove(question.sheet, *question.roll, *request.move);

  const Analysis analysis(call.advisor.store(), question, call.context);
  Answer result{analysis.advice(question.roll)};
  result.outdated = analysis.outdated();
  if (call.context.hurried && !result.advice.exact) {
    Context patient = call.context;
    patient.hurried = false;
    result.provisional =
        (result.advice.basis == Basis::columns && solvesWholeColumns(patient)) || playsForChance(question) ||
        Sources(call.advisor.store(), question.sheet.rules(), patient).mayBeExact(stateOf(question.sheet));
  }
  if (request.move) result.judged = rankOf(result.advice, *request.move);
  if (request.strength) {
    Random random(request.seed);
    result.judged = chooseMove(result.advice, *request.strength, random);
  }
  if (request.explain && question.roll) {
    const std::vector<RankedMove>& moves = result.advice.moves;
    std::vector told{moves.front().move};
    if (result.judged && result.judged->move != told.front()) {
      told.push_back(result.judged->move);
    } else if (moves.size() > 1) {
      told.push_back(moves[1].move);
    }
    result.stories =
        explain(call.advisor.store(), analysis, question.sheet, *question.roll, told, call.context);
  }
  return result;
}

std::string method::advise(const Call& call, const JsonView& request) {
  const Request asked = readRequest(call, request);
  return responseJson(call.words, asked, answer(call, asked));
}

}  // namespace yatz
