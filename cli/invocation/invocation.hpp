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

  /// From --rules; or else from the first file of --sheet or --against that shows which game it is; or else
  /// the user's default game (`usualRules`); or else Yahtzee.
  const Rules& rules();

  /// For a command whose file says which game it is.
  void useRules(Rules rules);
  /// How to read a file that may name its own game.
  ImportOptions importOptions() { return {{rules(), options.has("rules") || options.has("set")}, ways()}; }
  /// From --encoding; empty if it is to be detected.
  std::string encoding() const { return options.text("encoding").value_or(""); }
  /// The game as a value for --rules: as the user gave it, if they did.
  std::string rulesName() const;
  /// From --sheet, --open, --upper and --score.
  Sheet sheet(bool needsScore = false);
  /// The values of --sheet or --against.
  const std::vector<SheetSource>& sources(const std::string& flag);
  /// Reads a source under this run's rules, and prints any remarks on how it was read.
  GivenSheets readSheets(const SheetSource& source);
  /// The file that a flag says to write, if it is given. Throws as `Outputs::claim` does.
  std::optional<std::string> outputFile(const std::string& flag, OutputKind kind);
  /// A guard against overwriting `inputs`, or any file that this run reads through a flag or its settings.
  /// Use it instead of `outputFile` when not all of a command's arguments are inputs.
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
  /// The game as `rules` chooses it, before --set is applied.
  Rules namedRules();
  /// From --read-as.
  std::vector<Way> ways() const;

  ProgressBar bar_;
  Rules rules_;
  /// The rules for which --table was last opened, so that a review of many files opens it once.
  Rules tableRules_;
  /// By flag.
  std::map<std::string, std::vector<SheetSource>> sources_;
  std::optional<GivenSheets> given_;
  std::optional<Outputs> outputs_;
};

}  // namespace yatz
