// One run of a command: its flags, and what the flags that every command has mean.
#pragma once

#include "cli/invocation/options.hpp"
#include "cli/terminal/progress_bar.hpp"
#include "service/methods/call.hpp"

namespace yatz {

class Invocation {
 public:
  Invocation(Options given, Language language, std::stop_token stop);

  /// From --rules, or else from a game record given as --sheet.
  const Rules& rules();
  /// For a command whose file says which game it is.
  void useRules(Rules rules) { rules_ = std::move(rules); }
  /// As the user gave it.
  std::string rulesName() const {
    return options.text("rules").value_or(rules_ ? rules_->name() : "yahtzee");
  }
  /// From --sheet, --open, --upper and --score.
  Sheet sheet();
  /// The file that a flag says to write, if it is given. Throws if that is an input, or can't be written.
  std::optional<std::string> outputFile(const std::string& flag) const;
  /// Applies --table.
  void useTable();
  bool json() const { return options.has("json"); }
  /// What the service needs of this run.
  Call service() { return {advisor, rules(), words, context}; }

  const Options options;
  const Words words;
  Advisor advisor;
  Context context;

 private:
  void readSheet(bool recordNamesRules);

  ProgressBar bar_;
  Rules rules_;
  /// --sheet may be a pipe, which can be read only once.
  std::optional<Sheet> given_;
};

}  // namespace yatz
