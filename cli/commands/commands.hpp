// A command is one file in this folder, a line here and in `allCommands`, and its wording in help.json.
#pragma once

#include "cli/invocation/invocation.hpp"

namespace yatz {

struct Command {
  std::string_view name;
  /// For the usage line.
  std::string_view arguments;
  /// Besides those that every command has.
  std::vector<Flag> flags;
  std::vector<std::string_view> examples;
  void (*run)(Invocation&);

  std::vector<Flag> allFlags() const;
};

std::vector<Command> allCommands();

/// These flags, after the ones that `Invocation::sheet` reads.
std::vector<Flag> withSheetFlags(std::initializer_list<Flag> flags);

Command adviseCommand();
Command analyzeCommand();
Command batchCommand();
Command cacheCommand();
Command compareCommand();
Command completionsCommand();
Command guideCommand();
Command oddsCommand();
Command playCommand();
Command quizCommand();
Command rulesCommand();
Command serveCommand();
Command simulateCommand();
Command solveCommand();
Command statsCommand();
Command tableCommand();

}  // namespace yatz
