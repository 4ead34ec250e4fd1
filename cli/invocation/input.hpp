// Files and standard input, and the arguments that may name a file.
#pragma once

#include "yatz/context.hpp"
#include "yatz/sheet.hpp"

namespace yatz {

/// A file's bytes, or standard input's for `-`. Throws InputError, laid at `field`, past the size limit.
std::string readInput(const std::string& path, const std::string& field);

/// A built-in game's name, or a ruleset file.
Rules rulesFrom(const std::string& nameOrFile);

struct GivenSheets {
  /// Not yet checked. From a game record, it is that of whoever plays next.
  Sheet sheet;
  /// A record's other players, in the order in which they follow.
  std::vector<Sheet> others = {};
  /// What the user should know of how the record was read.
  std::vector<Message> notes = {};
};

/// A sheet's text, or a file that holds one. A game record is read under its own rules if `recordNamesRules`.
GivenSheets sheetsFrom(const Rules& rules, const std::string& textOrFile, bool recordNamesRules = false);

/// Standard input, a line at a time, in bounded memory.
class LineReader {
 public:
  struct Line {
    std::string_view text;
    /// The line was past the size limit, and has been skipped.
    bool tooLong = false;
  };

  /// Nothing at the end of the input. The text lasts until the next call. Throws Interrupted.
  std::optional<Line> next(const Context& context);

 private:
  std::string buffer_;
  std::size_t start_ = 0;
};

}  // namespace yatz
