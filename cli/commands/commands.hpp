// A command is a function in this folder, a line here, an entry in `allCommands`, and its wording under
// `help`.
#pragma once

#include "cli/invocation/invocation.hpp"
#include "service/methods/analyze.hpp"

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

/// The first is `advise`, which runs even if its name is left out.
std::vector<Command> allCommands();

void runAdvise(Invocation& call);
void runAnalyze(Invocation& call);
void runBatch(Invocation& call);
void runCache(Invocation& call);
void runCompare(Invocation& call);
void runCompletions(Invocation& call);
void runGuide(Invocation& call);
void runOdds(Invocation& call);
void runPlay(Invocation& call);
void runQuiz(Invocation& call);
void runRules(Invocation& call);
void runServe(Invocation& call);
void runSimulate(Invocation& call);
void runSolve(Invocation& call);
void runStandings(Invocation& call);
void runStats(Invocation& call);
void runTable(Invocation& call);

/// What `yatz` alone prints.
std::string guide(const Words& words);
std::string helpFor(const Words& words, const Command& command);

std::string summaryOf(const Words& words, const Command& command);
std::string describeFlag(const Words& words, const Command& command, const Flag& flag);

/// The reviews of every game in some files. The three lists are parallel; `names` are for people.
struct Reviewed {
  std::vector<Review> reviews;
  std::vector<std::string> files;
  std::vector<std::string> names;
};

/// The `playerKey` of this name. Throws InputError if no game has such a player.
std::string playerNamed(const std::vector<Review>& reviews, const std::string& wanted);

Reviewed reviewEachFile(Invocation& call, const std::vector<std::string>& files,
                        const ReviewOptions& options);

}  // namespace yatz
