#include "cli/commands/commands.hpp"
#include "cli/invocation/input.hpp"
#include "cli/terminal/grid.hpp"
#include "cli/terminal/output.hpp"
#include "engine/notation/ruleset_json.hpp"
#include "service/methods/methods.hpp"
#include "service/report/document_html.hpp"
#include "service/storage.hpp"
#include "service/words/rule_words.hpp"

namespace yatz {
namespace {

std::string drawRules(const Words& words, const Ruleset& rules) {
  std::string text = bold(words.of(asGame(rules))) + '\n';
  if (!rules.description().empty()) text += words.description(rules) + '\n';
  text += words(rules.rolls() == 1 ? "rules.turn_once" : "rules.turn",
                {{"dice", rules.dice()}, {"rolls", rules.rolls()}, {"turns", rules.cells().size()}}) +
          "\n\n";
  Grid grid("l");
  grid.heading({words("rules.box"), words("rules.id"), words("rules.scores"), words("rules.needs")});
  for (BoxId id = 0; id < std::ssize(rules.boxes()); ++id) {
    const Box& box = rules.boxes()[id];
    grid.add({words.box(rules, id), box.id, boxScores(words, rules, id), boxNeeds(words, box)});
  }
  const std::vector<std::string> further = furtherRules(words, rules);
  return text + grid.text() + (further.empty() ? "" : '\n' + join(further, "\n") + '\n');
}

void list(const Invocation& call) {
  if (call.json()) return printLine(dumpJson(gameList()));
  Grid grid("l");
  for (const auto& [id, names] : builtInFamilies()) {
    for (const std::string& name : names)
      grid.add({name == names.front() ? bold(name) : "  " + name,
                call.words.description(*Ruleset::builtIn(name))});
  }
  printLine(grid.text() + '\n' + call.words("rules.hint"));
}

}  // namespace

void runRules(Invocation& call) {
  const bool isPage = call.options.has("html");
  call.options.forbid("html", {"json"});
  std::vector<std::string> named = call.options.arguments(2);
  // Here --html is a switch, but elsewhere it takes a file. So take an argument like `sheet.html` as the
  // output.
  const auto page = std::find_if(named.begin(), named.end(), [&](const std::string& name) {
    return isPage && (name.ends_with(".html") || name.ends_with(".htm"));
  });
  const std::optional<std::string> file = page != named.end() ? std::optional(*page) : std::nullopt;
  call.options.arguments((call.options.has("rules") ? 0 : 1) + (file ? 1 : 0));
  if (file) {
    named.erase(page);
    call.outputsBeside(named).claim("html", *file, OutputKind::page);
  }
  if (named.empty() && !isPage && !call.options.has("rules") && !call.options.has("set")) return list(call);
  try {
    if (!named.empty()) call.useRules(rulesFrom(named.front()));
  } catch (const InputError& error) {
    throw error.field() == "set" ? error : error.at("");
  }
  const Rules& rules = call.rules();
  if (isPage || file) {
    const std::string page = documentHtml(call.words, blankSheet(call.words, *rules));
    return file ? writeFile(*file, page) : print(page);
  }
  print(call.json() ? editableJson(rulesetJson(*rules)) : drawRules(call.words, *rules));
}

}  // namespace yatz
