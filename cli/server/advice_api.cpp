#include <random>

#include "cli/protocol/protocol.hpp"
#include "cli/server/api.hpp"
#include "solver/advice/average_source.hpp"
#include "solver/learn/training.hpp"
#include "solver/learn/weights_file.hpp"
#include "solver/play/strength.hpp"

namespace yatz {

HttpResponse serveAdvice(const ApiCall& call) {
  Response response = respond(call.store, call.body, call.defaultRules, call.words.language(), call.context);
  return {std::move(response.json), "application/json",
          response.failed ? HttpStatus::badRequest : HttpStatus::ok};
}

HttpResponse serveComputerMove(const ApiCall& call) {
  const Json json = parseJson(call.body, "request");
  const JsonView view(json);
  view.allowOnly({"level", "request"});
  const auto strength = static_cast<Strength>(view.require("level").choice(kStrengthNames));
  Request request = readRequest(view.require("request").json(), call.defaultRules);
  if (!request.question.roll) throw InputError("dice", Message("error.needs_dice"));
  // The others don't look at chances, which take far longer to work out.
  if (strength != Strength::perfect) request.question.opponents.clear();
  const Advice advice = answer(call.store, request, call.context).advice;
  Random random(std::random_device{}());
  return {
      dumpJson({{"move", chooseMove(advice, strength, random).move.name(*request.question.sheet.rules())}})};
}

HttpResponse serveTraining(const ApiCall& call) {
  constexpr int kMostSeconds = 300;
  const Json json = parseJson(call.body, "request");
  const JsonView view(json);
  view.allowOnly({"rules", "seconds"});
  const Rules rules = call.rules(view);
  TrainingPlan plan;
  plan.time = std::chrono::seconds(view.require("seconds").whole(1, kMostSeconds));
  plan.resume = true;
  if (solvesWhole(*call.store.shelf(rules))) throw InputError("rules", Message("server.no_training"));
  const Trained trained = train(call.store, rules, plan, call.context);
  const TrainingNote note = trainingNote(trained.file);
  return {dumpJson({{"value", note.average},
                    {"untrained", trained.untrainedAverage},
                    {"games", note.games},
                    {"in_use", trained.inUse}})};
}

}  // namespace yatz
