#include "service/study/guide.hpp"

#include "cli/commands/commands.hpp"
#include "cli/commands/lesson.hpp"
#include "engine/notation/ruleset_json.hpp"
#include "service/storage.hpp"

namespace yatz {
namespace {

/// What makes the same card again.
std::string guideCommandLine(const Ruleset& rules, const Options& options) {
  std::string line = "yatz guide --rules " + (isBuiltIn(rules) ? rules.name() : "FILE") + " --max-rules " +
                     options.text("max-rules").value_or(std::to_string(kUsualCardRules));
  for (const std::string flag : {"passes", "seed"})
    line += options.has(flag) ? " --" + flag + ' ' + *options.text(flag) : "";
  return line;
}

}  // namespace

void runGuide(Invocation& call) {
  const Options& options = call.options;
  useNamedGame(call);

  const std::optional<std::string> output = call.outputFile("output", OutputKind::strategyCard);
  const std::optional<std::string> page = call.outputFile("html", OutputKind::page);
  const Lesson lesson = teach(call.service(), "guide", options.fields({"max-rules", "passes", "seed"}));
  if (output) {
    Json card = lesson.json;
    card["command"] = guideCommandLine(*call.rules(), options);
    writeFile(*output, editableJson(card));
  }
  if (page) writeFile(*page, documentHtml(call.words, lesson.document));
  printLesson(call, lesson);
}

}  // namespace yatz
