#include "cli/play/console.hpp"

#include <unistd.h>

#include "cli/terminal/output.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"

namespace yatz {

Console::Console(const Invocation& call) : call_(call) {
  if (isTerminal(STDIN_FILENO) && isTerminal(call.json() ? STDERR_FILENO : STDOUT_FILENO))
    editor_ = editLines(call.json() ? stderr : stdout, call.context.stop);
}

void Console::show(std::string_view text) const {
  if (!call_.json()) return print(text);
  std::fwrite(text.data(), 1, text.size(), stderr);
}

void Console::object(const Error& error) const {
  std::fputs((call_.words.sentences(error.parts()) + '\n').c_str(), stderr);
}

std::optional<std::string> Console::ask(const std::string& prompt, std::vector<std::string> completions) {
  std::optional<std::string> line = editor_ ? editor_(prompt, std::move(completions)) : readPlainly(prompt);
  if (!line) say("");
  return line;
}

std::optional<std::string> Console::readPlainly(const std::string& prompt) {
  show(prompt);
  try {
    const std::optional<LineReader::Line> line = reader_.next(call_.context);
    if (!line) return std::nullopt;
    std::string text(line->tooLong ? "" : trim(tidyText(line->text)));
    // Nothing else echoes a pipe, and a transcript should read like the game.
    if (isatty(STDIN_FILENO) == 0) say(printable(excerpt(text)));
    if (line->tooLong) object(Error(tooLarge(limits::kInputBytes)));
    return text;
  } catch (const Interrupted&) {
    return std::nullopt;
  }
}

}  // namespace yatz
