#include "cli/terminal/rules_view.hpp"

#include "cli/terminal/grid.hpp"
#include "cli/terminal/output.hpp"
#include "engine/notation/names.hpp"
#include "engine/text/text.hpp"
#include "service/words/rule_words.hpp"

namespace yatz {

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

}  // namespace yatz
