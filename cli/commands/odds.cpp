
#include <algorithm>

#include "cli/commands/commands.hpp"
#include "cli/commands/lesson.hpp"

namespace yatz {

void runOdds(Invocation& call) {
  const Options& options = call.options;

  // A box's name may be several words, and may start with a figure; the dice are what follows it.
  const std::vector<std::string>& given = options.arguments(limits::kNameBytes);
  if (given.empty()) throw InputError("", Message("learn.odds_needs_box"));
  const auto isWord = [](const std::string& text) {
    return std::any_of(text.begin(), text.end(), [](unsigned char c) { return std::isalpha(c) != 0; });
  };
  const auto dice = std::max(std::find_if(given.rbegin(), given.rend(), isWord).base(), given.begin() + 1);
  Json request = options.fields({"roll", "rolls-left", "at-least"});
  request["box"] = join({given.begin(), dice}, " ");
  if (dice != given.end()) request["dice"] = join({dice, given.end()}, " ");
  printLesson(call, teach(call.service(), "odds", request));
}

}  // namespace yatz
