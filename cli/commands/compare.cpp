#include "service/json/as_request.hpp"

#include "cli/commands/commands.hpp"
#include "cli/commands/lesson.hpp"
#include "service/storage.hpp"

namespace yatz {

void runCompare(Invocation& call) {
  const Options& options = call.options;
  std::vector<std::string> names = options.arguments(options.has("rules") ? 1 : 2);
  if (options.has("rules")) names.insert(names.begin(), *options.text("rules"));
  if (names.size() < (options.has("set") ? 1 : 2)) throw InputError("", Message("learn.compare_needs_games"));
  const std::optional<std::string> page = call.outputFile("html", OutputKind::page);
  const auto read = [](const std::string& name) {
    try {
      return rulesFrom(name);
    } catch (const InputError& error) {
      throw error.at("");
    }
  };
  // --set changes the second.
  const Rules first = read(names.front());
  call.useRules(names.size() == 1 ? first : read(names.back()));
  const Lesson lesson =
      teach(call.service(), "compare", {{"rules", rulesField(*first)}, {"other", rulesField(*call.rules())}});
  if (page) writeFile(*page, documentHtml(call.words, lesson.document));
  printLesson(call, lesson);
}

}  // namespace yatz
