#include "cli/commands/lesson.hpp"

#include "cli/terminal/document_view.hpp"
#include "cli/terminal/output.hpp"
#include "service/study/card_text.hpp"

namespace yatz {

void printLesson(const Invocation& call, const Lesson& lesson) {
  call.json() ? printLine(dumpJson(lesson.json)) : print(drawDocument(call.words, lesson.document));
}

Json strategyFrom(Invocation& call) {
  const std::optional<std::string> name = call.options.text("strategy");
  if (!name) return Json::object();
  std::error_code none;
  if (*name != "-" && name->find_first_of("./") == std::string::npos &&
      !std::filesystem::is_regular_file(*name, none))
    return {{"strategy", *name}};
  const std::string bytes = readInput(*name, "strategy");
  try {
    const Json json = parseJson(decodeText(bytes), "strategy");
    const JsonView card(json, "strategy");
    if (!call.options.has("rules")) call.useRules(gameOfCard(card));
    // Read here too, so that a fault names the file.
    readStrategyCard(*call.rules(), card);
    return {{"strategy", json}};
  } catch (const InputError& error) {
    throw error.field() == "strategy" ? error.within(atPlace(*name)) : error;
  }
}

void useNamedGame(Invocation& call) {
  if (const auto& named = call.options.arguments(call.options.has("rules") ? 0 : 1); !named.empty())
    call.useRules(rulesFrom(named[0]));
}

}  // namespace yatz
