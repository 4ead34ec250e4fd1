// One run of a command: its flags, and what the flags that every command has mean.
#pragma once

#include "cli/invocation/input.hpp"
#include "cli/invocation/options.hpp"
#include "cli/invocation/outputs.hpp"
#include "cli/terminal/progress_bar.hpp"
#include "service/methods/call.hpp"
#include "service/storage.hpp"

namespace yatz {

class Invocation {
 public:
  Invocation(Options given, Language language, std::stop_token stop, Team& helpers);

  /// From --rules; or else from the first file that --sheet or --against gives and that shows its game; or
  /// else the family's usual game.
  const Rules& rules();

  /// For a command whose file says which game it is.
  void useRules(Rules rules);
  /// How to read a file that may name its own game.
  ImportOptions importOptions() { return {{rules(), options.has("rules") || options.has("set")}, ways()}; }
  /// From --encoding; empty if it is to be detected.
  std::string encoding() const { return options.text("encoding").value_or(""); }
  /// As the user gave it.
  std::string rulesName() const;
  /// From --sheet, --open, --upper and --score.
  Sheet sheet(bool needsScore = false);
  /// The values of --sheet or --against.
  const std::vector<SheetSource>& sources(const std::string& flag);
  /// Reads one under this run's rules, and tells the user how.
  GivenSheets readSheets(const SheetSource& source);
  /// The file that a flag says to write, if it is given. Throws as `Outputs::claim` does.
  std::optional<std::string> outputFile(const std::string& flag, OutputKind kind);
  /// For a command that has an output among its arguments; `inputs` are the other ones.
  Outputs outputsBeside(std::vector<std::string> inputs) const;
  /// Applies --table.
  void useTable() { useTableFor(rules()); }
  /// The same, for the game that a file is read as.
  void useTableFor(const Rules& game);
  bool json() const { return options.has("json"); }
  /// What the service needs of this run.
  Call service() { return serviceFor(rules()); }
  Call serviceFor(const Rules& game) { return {advisor, game, words, context}; }

  const Options options;
  const Words words;
  Advisor advisor;
  Context context;
  /// The processes that share `solve --duel`.
  Team& team;

 private:
  /// Before --set.
  Rules namedRules();
  /// From --read-as.
  std::vector<Way> ways() const;

  ProgressBar bar_;
  Rules rules_;
  /// Those that --table is in use for, so that a review of many files opens it once.
  Rules tableRules_;
  /// By flag.
  std::map<std::string, std::vector<SheetSource>> sources_;
  std::optional<GivenSheets> given_;
  std::optional<Outputs> outputs_;
};

}  // namespace yatz
