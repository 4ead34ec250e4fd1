#include "cli/commands/commands.hpp"

#include <fmt/format.h>

#include "cli/terminal/grid.hpp"
#include "cli/terminal/output.hpp"
#include "engine/text/catalogue.hpp"

namespace yatz {

std::string summaryOf(const Words& words, const Command& command) {
  return words(MessageKey("help", command.name));
}

std::string describeFlag(const Words& words, const Command& command, const Flag& flag) {
  const MessageKey own("help", fmt::format("{}--{}", command.name, flag.name));
  return words(hasWording(own) ? own : MessageKey("help", fmt::format("--{}", flag.name)));
}

std::string guide(const Words& words) {
  Grid grid("l");
  for (const Command& command : allCommands()) grid.add({bold(command.name), summaryOf(words, command)});
  return fmt::format("{}\n\n{}\n{}\n{}\n", words("help.opening"), words("help.commands"), grid.text(),
                     words("help.more"));
}

std::string helpFor(const Words& words, const Command& command) {
  Grid flags("l");
  for (const Flag& flag : command.allFlags()) {
    const char letter = shortFormOf(flag.name);
    flags.add(
        {fmt::format("{:4}--{} {}", letter == 0 ? "" : fmt::format("-{},", letter), flag.name, flag.value),
         describeFlag(words, command, flag)});
  }
  Grid examples("l");
  for (const std::string_view example : command.examples) examples.add({std::string(example)});
  return fmt::format(
      "{}.\n\n{}\n\n{}\n{}\n{}\n{}", summaryOf(words, command),
      words("help.usage", {{"usage", fmt::format("yatz {} {}", command.name, command.arguments)}}),
      words("help.examples"), examples.text(), words("help.flags"), flags.text());
}

}  // namespace yatz
