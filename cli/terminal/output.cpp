#include "cli/terminal/output.hpp"

#include <sys/uio.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <system_error>

#include "engine/text/text.hpp"
#include "service/storage.hpp"

namespace yatz {
namespace {

std::string styled(std::string_view code, std::string_view text) {
  static const bool kColour = takesColour(STDOUT_FILENO);
  if (!kColour) return std::string(text);
  return std::string("\x1b[").append(code).append("m").append(text).append("\x1b[0m");
}

}  // namespace

void print(std::string_view text) {
  const int error = writeAll(STDOUT_FILENO, text) ? 0 : errno;
  if (error == EPIPE) throw OutputClosed();
  if (error != 0)
    throw Error(
        Message(ErrorCode::cannotWrite, "error.write", {{"file", "stdout"}, {"reason", asReason(error)}}));
}

void printAll(std::span<const std::string_view> texts) {
  std::array<iovec, 256> pieces;
  while (!texts.empty()) {
    const std::size_t count = std::min(texts.size(), pieces.size());
    for (std::size_t i = 0; i < count; ++i) pieces[i] = {const_cast<char*>(texts[i].data()), texts[i].size()};
    std::size_t written = std::max<ssize_t>(writev(STDOUT_FILENO, pieces.data(), static_cast<int>(count)), 0);
    // Whatever a short or failed write left goes through `print`, which also reports any error.
    for (const std::string_view text : texts.first(count)) {
      if (written < text.size()) print(text.substr(written));
      written -= std::min(written, text.size());
    }
    texts = texts.subspan(count);
  }
}

void printLine(std::string_view text) { print(std::string(text) + '\n'); }

void complain(std::string_view text) {
  std::vector<std::string> lines;
  for (const std::string_view line : split(text, "\n")) lines.push_back(printable(line));
  writeAll(STDERR_FILENO, "yatz: " + join(lines, "\n  ") + '\n');
}

bool isTerminal(int descriptor) {
  const char* kind = std::getenv("TERM");
  return isatty(descriptor) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

bool takesColour(int descriptor) {
  const char* refused = std::getenv("NO_COLOR");
  return isTerminal(descriptor) && (refused == nullptr || *refused == '\0');
}

std::string bold(std::string_view text) { return styled("1", text); }
std::string dim(std::string_view text) { return styled("2", text); }
std::string green(std::string_view text) { return styled("32", text); }
std::string red(std::string_view text) { return styled("31", text); }

int visibleWidth(std::string_view text) {
  int width = 0;
  for (std::size_t escape = text.find('\x1b'); escape != std::string_view::npos; escape = text.find('\x1b')) {
    width += displayWidth(text.substr(0, escape));
    text.remove_prefix(std::min(text.find('m', escape), text.size() - 1) + 1);
  }
  return width + displayWidth(text);
}

}  // namespace yatz
