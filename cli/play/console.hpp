// The dialogue with the players, on a terminal or through a pipe.
#pragma once

#include "cli/invocation/input.hpp"
#include "cli/invocation/invocation.hpp"
#include "cli/play/line_editor.hpp"

namespace yatz {

class Console {
 public:
  /// With --json the dialogue goes to standard error, which leaves standard output to the document.
  explicit Console(const Invocation& call);

  void show(std::string_view text) const;
  void say(std::string_view line) const { show(std::string(line) + '\n'); }
  /// Tells the player, on standard error, why a line was rejected.
  void object(const Error& error) const;

  /// Nothing once the input ends or the player presses Ctrl-C.
  std::optional<std::string> ask(const std::string& prompt, std::vector<std::string> completions);

 private:
  std::optional<std::string> readPlainly(const std::string& prompt);

  const Invocation& call_;
  LineReader reader_;
  LineEditor editor_;
};

}  // namespace yatz
