#include "cli/invocation/bot.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "engine/text/text.hpp"
#include "service/json/as_request.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): not every system declares it

namespace yatz {
namespace {

constexpr int kBotTickMs = 100;
/// Long enough for a program that first solves its game.
constexpr int kBotPatienceSeconds = 60;
/// After so long, the user is told what may be wrong.
constexpr int kBotHintSeconds = 5;

/// A bot's reply is a name, bare or as a JSON string; an object with `move`; or a `yatz batch` response.
std::string moveIn(const std::string& line) {
  if (!line.starts_with('{') && !line.starts_with('"')) return line;
  const Json json = parseJson(line, "bot");
  if (json.is_string()) return json.get<std::string>();
  const JsonView reply(json, "bot");
  const auto moves = reply.find("move") ? std::nullopt : reply.find("moves");
  return (moves ? moves->items(1, SIZE_MAX).front() : reply).require("move").text(2 * limits::kNameBytes);
}

}  // namespace

BotProcess::BotProcess(const std::string& command, const Context& context) : context_(context) {
  std::array<int, 2> in{};
  std::array<int, 2> out{};
  if (pipe(in.data()) != 0 || pipe(out.data()) != 0)
    throw Error(Message("learn.bot_start", {{"reason", asReason(errno)}}));
  for (const int end : {in[0], in[1], out[0], out[1]}) fcntl(end, F_SETFD, FD_CLOEXEC);
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, in[0], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&files, out[1], STDOUT_FILENO);
  // In a group of its own, so that whatever the shell starts can be ended with it.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  std::array<std::string, 3> words{"sh", "-c", command};
  const std::array<char*, 4> arguments{words[0].data(), words[1].data(), words[2].data(), nullptr};
  const int failure = posix_spawn(&process_, "/bin/sh", &files, &attributes, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&files);
  posix_spawnattr_destroy(&attributes);
  close(in[0]);
  close(out[1]);
  input_ = in[1];
  output_ = out[0];
  // A program that answers without reading must not hang us once its pipe is full.
  fcntl(input_, F_SETFL, O_NONBLOCK);
  if (failure != 0) throw Error(Message("learn.bot_start", {{"reason", asReason(failure)}}));
}

BotProcess::~BotProcess() {
  constexpr int kTicksToEnd = 20;
  close(input_);
  // The end of its input is its cue to stop, and the end of its output shows that it has.
  pollfd ended{output_, 0, 0};
  poll(&ended, 1, kTicksToEnd * kBotTickMs);
  close(output_);
  kill(-process_, SIGKILL);
  waitpid(process_, nullptr, 0);
}

std::string BotProcess::readLine() {
  for (int ticks = 0; pending_.find('\n') == std::string::npos;) {
    if (context_.stop.stop_requested()) throw Interrupted();
    if (ticks * kBotTickMs >= kBotPatienceSeconds * 1000)
      throw InputError("bot", Message("learn.bot_silent", {{"count", kBotPatienceSeconds}}));
    if (pending_.size() > limits::kInputBytes) throw InputError("bot", tooLarge(limits::kInputBytes));
    if (pollfd ready{output_, POLLIN, 0}; poll(&ready, 1, kBotTickMs) <= 0) {
      if (++ticks * kBotTickMs == kBotHintSeconds * 1000 && context_.warn)
        context_.warn(Message("learn.bot_silent", {{"count", kBotHintSeconds}}));
      continue;
    }
    std::array<char, 4096> bytes{};
    const ssize_t count = read(output_, bytes.data(), bytes.size());
    if (count <= 0) throw InputError("bot", Message("learn.bot_ended"));
    pending_.append(bytes.data(), count);
  }
  const std::size_t end = pending_.find('\n');
  std::string line(trimMarks(std::string_view(pending_).substr(0, end), " \t\r"));
  pending_.erase(0, end + 1);
  return line;
}

Move BotProcess::ask(const Sheet& sheet, const Roll& roll) {
  const std::string request = dumpJson(requestJson(sheet, roll));
  const std::string sent = request + '\n';
  for (std::string_view rest = sent; !rest.empty();) {
    pollfd ready{input_, POLLOUT, 0};
    const ssize_t count =
        poll(&ready, 1, kBotHintSeconds * 1000) > 0 ? write(input_, rest.data(), rest.size()) : -1;
    if (context_.stop.stop_requested()) throw Interrupted();
    if (count < 0) throw InputError("bot", Message("learn.bot_ended"));
    rest.remove_prefix(count);
  }
  const std::string line = readLine();
  try {
    const Move move = Move::parse(*sheet.rules(), moveIn(line));
    checkMove(sheet, roll, move);
    return move;
  } catch (const InputError& error) {
    throw error.at("bot").followedBy(
        Message("learn.bot_exchange", {{"request", request}, {"text", excerpt(line)}}));
  }
}

}  // namespace yatz
