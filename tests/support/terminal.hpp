#pragma once

#include "tests/support/support.hpp"

namespace yatz::test {

/// The real program on a pseudo-terminal, without colour.
class Terminal {
 public:
  explicit Terminal(const std::vector<std::string>& arguments);
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal();

  void type(std::string_view keys) const;
  /// Reads on until this text appears, and returns all up to its end. Fails the test if it never does.
  std::string await(std::string_view text);
  /// The exit status, or minus the signal that ended the program.
  int wait();
  /// Whether the terminal echoes and reads whole lines, as a shell expects to find it.
  bool isInLineMode() const;

 private:
  bool readMore();

  int master_ = -1;
  pid_t id_ = 0;
  std::string unread_;
};

}  // namespace yatz::test
