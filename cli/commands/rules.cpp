#include "service/methods/rules.hpp"
#include "cli/commands/commands.hpp"
#include "cli/invocation/input.hpp"
#include "cli/terminal/grid.hpp"
#include "cli/terminal/output.hpp"
#include "cli/terminal/rules_view.hpp"
#include "engine/notation/ruleset_json.hpp"

namespace yatz {
namespace {

void list(const Invocation& call) {
  if (call.json()) return printLine(dumpJson(gameList()));
  Grid grid("l");
  for (const std::string& name : Ruleset::builtInNames())
    grid.add({bold(name), call.words.description(*Ruleset::builtIn(name))});
  printLine(grid.text() + '\n' + call.words("rules.hint"));
}

void runRules(Invocation& call) {
  const std::vector<std::string>& named = call.options.arguments(call.options.has("rules") ? 0 : 1);
  if (named.empty() && !call.options.has("rules") && !call.options.has("set")) return list(call);
  try {
    if (!named.empty()) call.useRules(rulesFrom(named.front()));
  } catch (const InputError& error) {
    throw error.field() == "set" ? error : error.at("");
  }
  const Rules& rules = call.rules();
  print(call.json() ? editableJson(*rules) : drawRules(call.words, *rules));
}

}  // namespace

Command rulesCommand() {
  return {"rules",
          "[NAME|FILE]",
          {},
          {"yatz rules", "yatz rules yams", "yatz rules yams --json > house.json",
           "yatz rules yams --set full-house.points=25 --set rigole=null"},
          runRules};
}

}  // namespace yatz
