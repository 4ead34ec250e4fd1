// Completions and the manual page come from the table of commands, so they can't fall behind it.
#include <fmt/format.h>

#include "cli/commands/commands.hpp"
#include "cli/terminal/output.hpp"
#include "engine/text/catalogue.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

/// The lower-case choices in a usage such as `info|verify|export [FILE]`.
std::string choicesIn(std::string_view usage) {
  if (usage == "CODE") return join(languageCodes(), " ");
  std::string choices;
  for (const std::string_view word : words(usage, " |[].")) {
    if (std::islower(static_cast<unsigned char>(word.front())) != 0) choices.append(word) += ' ';
  }
  return choices + (usage.find("NAME|") == std::string_view::npos ? "" : join(Ruleset::builtInNames(), " "));
}

std::string bash() {
  std::string names;
  std::string cases;
  for (const Command& command : allCommands()) {
    std::string offered;
    for (const Flag& flag : command.allFlags()) offered += fmt::format("--{} ", flag.name);
    cases += fmt::format("    {}) flags='{}' words='{}' ;;\n", command.name, offered,
                         choicesIn(command.arguments));
    names.append(command.name) += ' ';
  }
  return fmt::format(R"sh(_yatz() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} flags='--help --version' words=''
  case ${{COMP_WORDS[1]}} in
{}  esac
  if [[ $COMP_CWORD == 1 ]]; then words='{}'; fi
  case ${{COMP_WORDS[COMP_CWORD - 1]}} in
    --rules) words='{}' ;;
    --lang) words='{}' ;;
    --*) words='' ;;
  esac
  if [[ $word == -* ]]; then words=$flags; fi
  # shellcheck disable=SC2207
  COMPREPLY=($(compgen -W "$words" -- "$word"))
}}
complete -o default -F _yatz yatz
)sh",
                     cases, names, choicesIn("NAME|FILE"), choicesIn("CODE"));
}

std::string escaped(std::string_view text, std::string_view special) {
  std::string result;
  for (const char c : text)
    result += special.find(c) == std::string_view::npos ? std::string{c} : std::string{'\\', c};
  return result;
}

std::string zsh(const Words& words) {
  std::string text = "#compdef yatz\nif (( CURRENT == 2 )); then\n  _values command";
  for (const Command& command : allCommands())
    text += fmt::format(" \"{}[{}]\"", command.name, escaped(summaryOf(words, command), "\"`$[]"));
  text += "\n  return\nfi\nshift words\n(( CURRENT-- ))\ncase $words[1] in\n";
  const auto action = [](std::string_view usage) {
    return fmt::format("_alternative 'words:word:({})' 'files:file:_files'", choicesIn(usage));
  };
  for (const Command& command : allCommands()) {
    text += fmt::format("  {}) _arguments \"*:argument: {}\"", command.name, action(command.arguments));
    for (const Flag& flag : command.allFlags()) {
      text += fmt::format(" \"{}--{}[{}]{}\"", flag.repeats ? "*" : "", flag.name,
                          escaped(describeFlag(words, command, flag), "\"`$[]"),
                          flag.value.empty() ? "" : ":value: " + action(flag.value));
    }
    text += " ;;\n";
  }
  return text + "esac\n";
}

std::string fish(const Words& words) {
  std::string text;
  for (const Command& command : allCommands()) {
    text += fmt::format("complete -c yatz -n __fish_use_subcommand -f -a {} -d '{}'\n", command.name,
                        escaped(summaryOf(words, command), "'"));
    const std::string start =
        fmt::format("complete -c yatz -n '__fish_seen_subcommand_from {}'", command.name);
    text += fmt::format("{} -a '{}'\n", start, choicesIn(command.arguments));
    for (const Flag& flag : command.allFlags()) {
      text += fmt::format("{} -l {} -d '{}'{}\n", start, flag.name,
                          escaped(describeFlag(words, command, flag), "'"),
                          flag.value.empty() ? "" : " -r -a '" + choicesIn(flag.value) + "'");
    }
  }
  return text;
}

std::string manual(const Words& words) {
  const auto roff = [](std::string_view text) { return "\\&" + escaped(text, "-"); };
  const auto flagsOf = [&](const Command& command, const std::vector<Flag>& flags) {
    std::string text;
    for (const Flag& flag : flags)
      text += fmt::format(".TP\n\\fB{}\\fR {}\n{}\n", roff(fmt::format("--{}", flag.name)), flag.value,
                          roff(describeFlag(words, command, flag)));
    return text;
  };
  std::string text = fmt::format(".TH YATZ 1 \"\" \"yatz {}\"\n{}\n.SH OPTIONS\n{}.SH COMMANDS\n",
                                 YATZ_VERSION, words("help.manual_head"), flagsOf({}, Command{}.allFlags()));
  for (const Command& command : allCommands()) {
    text += fmt::format(".SS {} {}\n{}.\n{}.PP\n.EX\n", command.name, command.arguments,
                        roff(summaryOf(words, command)), flagsOf(command, command.flags));
    for (const std::string_view example : command.examples) text += roff(example) + '\n';
    text += ".EE\n";
  }
  return text + words("help.manual_foot") + '\n';
}

}  // namespace

void runCompletions(Invocation& call) {
  call.options.arguments(1);
  switch (call.options.action({"bash", "zsh", "fish", "man"})) {
    case 0: return print(bash());
    case 1: return print(zsh(call.words));
    case 2: return print(fish(call.words));
    default: return print(manual(call.words));
  }
}

}  // namespace yatz
