#include "tests/support/terminal.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <csignal>
#include <utility>

extern char** environ;  // NOLINT(readability-redundant-declaration): macOS declares it in no header

namespace yatz::test {

Terminal::Terminal(const std::vector<std::string>& arguments)
    : master_(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC)) {
  REQUIRE((master_ >= 0 && grantpt(master_) == 0 && unlockpt(master_) == 0));
  const winsize size{40, 100, 0, 0};
  ioctl(master_, TIOCSWINSZ, &size);
  std::vector<std::string> words{
      "/usr/bin/env", "LC_ALL=C", "TERM=xterm", "NO_COLOR=1", "YATZ_CACHE_DIR=" YATZ_TEST_CACHE,
      YATZ_PROGRAM};
  words.insert(words.end(), arguments.begin(), arguments.end());
  std::vector<char*> pointers(words.size() + 1);
  std::transform(words.begin(), words.end(), pointers.begin(), [](std::string& word) { return word.data(); });

  // The first terminal that a new session opens becomes its own, and so sends it Ctrl-C.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDIN_FILENO, ptsname(master_), O_RDWR, 0);
  for (const int output : {STDOUT_FILENO, STDERR_FILENO})
    posix_spawn_file_actions_adddup2(&files, STDIN_FILENO, output);
  const int error = posix_spawn(&id_, pointers[0], &files, &attributes, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&files);
  posix_spawnattr_destroy(&attributes);
  REQUIRE(error == 0);
}

Terminal::~Terminal() {
  if (id_ != 0) {
    kill(id_, SIGKILL);
    waitpid(id_, nullptr, 0);
  }
  close(master_);
}

void Terminal::type(std::string_view keys) const {
  REQUIRE(write(master_, keys.data(), keys.size()) == std::ssize(keys));
}

bool Terminal::readMore() {
  constexpr int kPatienceMilliseconds = 120'000;
  pollfd screen{master_, POLLIN, 0};
  REQUIRE_MESSAGE(poll(&screen, 1, kPatienceMilliseconds) > 0, "the program hangs after: ", unread_);
  std::array<char, 4096> bytes{};
  const ssize_t count = read(master_, bytes.data(), bytes.size());
  if (count > 0) unread_.append(bytes.data(), count);
  return count > 0;
}

std::string Terminal::await(std::string_view text) {
  while (unread_.find(text) == std::string::npos) {
    const bool running = readMore();
    REQUIRE_MESSAGE(running, unread_, " lacks ", std::string(text));
  }
  const std::size_t end = unread_.find(text) + text.size();
  return std::exchange(unread_, unread_.substr(end)).substr(0, end);
}

int Terminal::wait() {
  while (readMore()) {
  }
  int status = 0;
  waitpid(std::exchange(id_, 0), &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

bool Terminal::isInLineMode() const {
  termios mode{};
  return tcgetattr(master_, &mode) == 0 && (mode.c_lflag & ICANON) != 0 && (mode.c_lflag & ECHO) != 0;
}

}  // namespace yatz::test
