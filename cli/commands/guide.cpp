#include "service/study/guide.hpp"

#include "cli/commands/commands.hpp"
#include "cli/commands/lesson.hpp"
#include "engine/notation/ruleset_json.hpp"
#include "service/storage.hpp"

namespace yatz {
namespace {

/// What makes the same card again.
std::string guideCommandLine(const Ruleset& rules, const GuideRequest& request) {
  return "yatz guide --rules " + (isBuiltIn(rules) ? rules.name() : "FILE") + " --max-rules " +
         std::to_string(request.mostRules) +
         (request.passes ? " --passes " + std::to_string(*request.passes) : "") +
         (request.seed ? " --seed " + std::to_string(*request.seed) : "");
}

void runGuide(Invocation& call) {
  const Options& options = call.options;
  useNamedGame(call);
  const GuideRequest request{options.whole("max-rules", 0, kMostCardRules).value_or(kUsualCardRules),
                             options.whole("passes", 0, kMostCardPasses),
                             options.count("seed", 0, UINT64_MAX)};
  const std::optional<std::string> output = call.outputFile("output", OutputKind::strategyCard);
  const std::optional<std::string> page = call.outputFile("html", OutputKind::page);
  const Lesson lesson = guideLesson(call.service(), call.rules(), request);
  if (output) {
    Json card = lesson.json;
    card["command"] = guideCommandLine(*call.rules(), request);
    writeFile(*output, editableJson(card));
  }
  if (page) writeFile(*page, documentHtml(call.words, lesson.document));
  printLesson(call, lesson);
}

}  // namespace

Command guideCommand() {
  return {
      "guide",
      "[NAME|FILE]",
      {{"max-rules", "N"}, {"output", "CARD"}, {"html", "FILE"}, {"force"}, {"passes", "N"}, {"seed", "N"}},
      {"yatz guide", "yatz guide yams --html card.html",
       "yatz guide --rules house.json --max-rules 8 --output card.json"},
      runGuide};
}

}  // namespace yatz
