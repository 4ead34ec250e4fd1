#include "cli/commands/commands.hpp"

namespace yatz {

std::vector<Command> allCommands() {
  return {
      adviseCommand(),    //
      analyzeCommand(),   //
      playCommand(),      //
      serveCommand(),     //
      rulesCommand(),     //
      guideCommand(),     //
      quizCommand(),      //
      oddsCommand(),      //
      compareCommand(),   //
      statsCommand(),     //
      simulateCommand(),  //
      solveCommand(),     //
      tableCommand(),     //
      batchCommand(),     //
      cacheCommand(),     //
      completionsCommand(),
  };
}

std::vector<Flag> Command::allFlags() const {
  std::vector<Flag> all = flags;
  all.insert(all.end(), {{"rules", "NAME|FILE"},
                         {"set", "KEY=VALUE", true},
                         {"json"},
                         {"threads", "N"},
                         {"lang", "CODE"},
                         {"help"}});
  return all;
}

std::vector<Flag> withSheetFlags(std::initializer_list<Flag> flags) {
  std::vector<Flag> all{{"sheet", "SHEET"}, {"open", "BOXES"}, {"upper", "N"}, {"score", "N"}};
  all.insert(all.end(), flags);
  return all;
}

}  // namespace yatz
