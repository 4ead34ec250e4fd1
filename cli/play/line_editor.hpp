// Line editing, history and completion on a terminal, by libedit.
#pragma once

#include <cstdio>
#include <memory>
#include <vector>

#include "yatz/context.hpp"

namespace yatz {

class LineEditor {
 public:
  /// Reads standard input and draws on `screen`. Both must be terminals.
  LineEditor(std::FILE* screen, std::stop_token stop);
  LineEditor(const LineEditor&) = delete;
  LineEditor& operator=(const LineEditor&) = delete;
  ~LineEditor();

  /// Tab completes to one of the lines in `completions`. One that ends in a space is a prefix, and is offered
  /// in place of the lines that start with it until it has been typed. Returns nothing after Ctrl-D, Ctrl-C
  /// or a hang-up.
  std::optional<std::string> read(std::string prompt, std::vector<std::string> completions);

 private:
  struct Editing;
  std::unique_ptr<Editing> editing_;
};

}  // namespace yatz
