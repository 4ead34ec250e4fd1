#include <algorithm>

#include "engine/notation/names.hpp"
#include "engine/sheets/sheet_text.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/spans.hpp"
#include "service/methods/advise.hpp"
#include "service/methods/fields.hpp"
#include "service/methods/levels.hpp"
#include "service/methods/methods.hpp"
#include "service/words/printed_move.hpp"
#include "solver/explain/explanation.hpp"
#include "solver/explain/reason.hpp"
#include "solver/learn/weights.hpp"
#include "solver/play/strength.hpp"

namespace yatz {

Sheet readOpponent(const Rules& rules, const JsonView& field) {
  if (field.json().is_number()) {
    const int score = field.whole(-limits::kScore, limits::kScore);
    return field.reading([&] { return finishedSheet(rules, score); });
  }
  // A house rule may have a box called `open`, whose value is then a number.
  const bool isOutline = field.json().contains("open") && !field.json()["open"].is_number();
  Sheet sheet = isOutline ? readOutline(rules, field)
                          : field.reading([&] { return readSheetJson(rules, field.json(), importSheet); });
  field.reading([&] { sheet.check(); });
  return sheet;
}

Sheet finishedSheet(const Rules& rules, int score) {
  return Sheet(rules).outlined({std::vector<Cell>(), std::nullopt, score});
}

void setMove(Request& request, std::string_view text) {
  const Ruleset& rules = *request.question.sheet.rules();
  if (fold(text) == "best" && !boxCalled(rules, text)) {
    request.strength = request.strength.value_or(Strength());
    return;
  }
  const Question& question = request.question;
  try {
    request.move = Move::parse(rules, text);
    if (question.roll) request.move->kept = partMeant(question.roll->dice, request.move->kept);
  } catch (const InputError&) {
    request.move = question.roll ? printedMove(question.sheet, *question.roll, text) : std::nullopt;
    if (!request.move) throw;
  }
}

Request readRequest(const Call& call, const JsonView& view) {
  const Rules rules = readRules(call, view);
  Request request{{readSheet(rules, view, importSheet)}};
  // Check the sheet first, so that an impossible stock of spare rolls is reported, not the roll's number.
  if (rules->spareRolls()) request.question.sheet.check();
  const int rolls = rollsInTurn(request.question.sheet);
  std::optional<Roll>& roll = request.question.roll = readRoll(rules->cup(), view, rolls, rolls - 1);
  if (roll) roll->allThrown = readFlag(view, "all_thrown");
  if (const auto announced = view.find("announced")) {
    if (!roll) announced->fail(Message(ErrorCode::missingField, "error.needs_dice"));
    roll->announced = announced->reading([&] { return findAnnounced(*rules, announced->text()); });
  }
  request.question.target = view.get<int>("target");
  for (const JsonView& item : view.list("opponents"))
    request.question.opponents.push_back(readOpponent(rules, item));
  if (const auto strength = view.find("strength")) {
    request.strength = strengthCalled(call, rules, levelIn(*strength), "strength");
    request.seed = readSeed(view);
  }
  if (const auto move = view.find("move")) setMove(request, move->text());
  request.top = view.get<std::size_t>("top");
  request.explain = readFlag(view, "explain");
  return request;
}

const RankedMove& rankOf(const Advice& advice, const Move& move) {
  return *firstOf(advice.moves, [&](const RankedMove& ranked) { return ranked.move == move; });
}

bool repeatsEarlier(const Sheet& sheet, std::span<const RankedMove> moves, const RankedMove& own) {
  return sheet.rules()->derived().hasTwins && std::any_of(moves.data(), &own, [&](const RankedMove& other) {
           return areInterchangeable(sheet, other.move, own.move);
         });
}

std::vector<RankedMove> distinctMoves(const Sheet& sheet, std::span<const RankedMove> moves) {
  std::vector<RankedMove> distinct;
  for (const RankedMove& move : moves) {
    if (!repeatsEarlier(sheet, moves, move)) distinct.push_back(move);
  }
  return distinct;
}

static bool hasLongSolve(const Call& call, const Question& question, const Advice& advice) {
  Context willing = withLongSolves(call.context);
  willing.hurried = false;
  const Sources sources(call.advisor.store(), question.sheet.rules(), willing);
  if (!playsForChance(question)) return advice.basis != Basis::solved && sources.solvesWhole();
  return sources.reachesExactChance(stateOf(question.sheet), goalOf(question));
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
        (result.advice.basis == Basis::columns && solvesWholeColumns(patient)) ||
        Sources(call.advisor.store(), question.sheet.rules(), patient).mayBeExact(stateOf(question.sheet));
  }
  if (!result.advice.exact && !result.outdated && !result.provisional && !call.context.solvesLongGame)
    result.hasLongSolve = hasLongSolve(call, question, result.advice);
  if (request.move) result.judged = rankOf(result.advice, *request.move);
  if (request.strength) {
    Random random(request.seed);
    result.judged = chooseMove(analysis, result.advice, *question.roll, *request.strength, random);
  }
  if (request.explain && question.roll) {
    const std::vector<RankedMove>& moves = result.advice.moves;
    std::vector told{moves.front().move};
    if (result.judged && result.judged->move != told.front()) {
      told.push_back(result.judged->move);
    } else if (const auto shown = distinctMoves(question.sheet, moves); shown.size() > 1) {
      told.push_back(shown[1].move);
    }
    result.stories =
        explain(call.advisor.store(), analysis, question.sheet, *question.roll, told, call.context);
    result.reason = reasonFor(analysis, question, {moves.front(), rankOf(result.advice, told.back())});
  }
  return result;
}

std::string method::advise(const Call& call, const JsonView& request) {
  const Request asked = readRequest(call, request);
  return responseJson(call.words, asked, answer(call, asked));
}

}  // namespace yatz
