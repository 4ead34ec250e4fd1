// A user's program as a player: it reads one request per line, and writes one move per line.
#pragma once

#include <sys/types.h>

#include "yatz/context.hpp"
#include "yatz/turn.hpp"

namespace yatz {

class BotProcess {
 public:
  /// Runs the command in a shell.
  BotProcess(const std::string& command, const Context& context);
  BotProcess(const BotProcess&) = delete;
  BotProcess& operator=(const BotProcess&) = delete;
  ~BotProcess();

  /// Throws InputError unless the program answers in time, with a legal move.
  Move ask(const Sheet& sheet, const Roll& roll);

 private:
  std::string readLine();

  const Context& context_;
  pid_t process_ = 0;
  /// The program's standard input, and its standard output.
  int input_ = -1;
  int output_ = -1;
  std::string pending_;
};

}  // namespace yatz
