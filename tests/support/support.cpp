#include "tests/support/support.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <sstream>

extern char** environ;  // NOLINT(readability-redundant-declaration): macOS declares it in no header

namespace yatz::test {

fs::path sourceFile(const std::string& path) { return fs::path(YATZ_SOURCE) / path; }

std::string contentsOf(const fs::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

std::vector<std::string> linesOf(std::string_view text) {
  std::vector<std::string> lines;
  std::istringstream stream{std::string(text)};
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

std::vector<fs::path> sourcesIn(std::initializer_list<const char*> folders,
                                std::initializer_list<const char*> extensions) {
  std::vector<fs::path> files;
  for (const char* folder : folders) {
    for (fs::recursive_directory_iterator entry(sourceFile(folder)), end; entry != end; ++entry) {
      if (entry->path().filename() == "node_modules") entry.disable_recursion_pending();
      if (std::count(extensions.begin(), extensions.end(), entry->path().extension()) > 0)
        files.push_back(entry->path());
    }
  }
  return files;
}

std::vector<std::string> between(const std::string& text, std::string_view start, char end) {
  std::vector<std::string> found;
  for (std::size_t at = text.find(start); at != std::string::npos; at = text.find(start, at + 1)) {
    found.push_back(text.substr(at + start.size(), text.find(end, at + start.size()) - at - start.size()));
  }
  return found;
}

TempFolder::TempFolder() {
  std::string pattern = (fs::temp_directory_path() / "yatz-test-XXXXXX").string();
  REQUIRE(mkdtemp(pattern.data()) != nullptr);
  path_ = pattern;
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

std::string TempFolder::write(const std::string& name, std::string_view bytes) const {
  std::ofstream(path_ / name, std::ios::binary) << bytes;
  return *this / name;
}

Advisor& advisor() {
  static Advisor shared(AdvisorOptions{YATZ_TEST_CACHE});
  return shared;
}

Json Result::json() const {
  REQUIRE_MESSAGE(status == 0, err);
  return Json::parse(out);
}

Process::Process(const std::vector<std::string>& arguments, const Launch& launch) {
  folder_.write("in", launch.input);
  const std::string script = launch.before + "\nexec env \"$@\" <" + folder_ / "in" + " >" + folder_ / "out" +
                             " 2>" + folder_ / "err";
  std::vector<std::string> words{"/bin/sh",
                                 "-c",
                                 script,
                                 "sh",
                                 "LC_ALL=C",
                                 "YATZ_RULES=",
                                 "XDG_CONFIG_HOME=/dev/null",
                                 "YATZ_CACHE_DIR=" YATZ_TEST_CACHE};
  words.insert(words.end(), launch.environment.begin(), launch.environment.end());
  words.emplace_back(YATZ_PROGRAM);
  words.insert(words.end(), arguments.begin(), arguments.end());
  std::vector<char*> pointers(words.size() + 1);
  std::transform(words.begin(), words.end(), pointers.begin(), [](std::string& word) { return word.data(); });
  REQUIRE(posix_spawn(&id_, pointers[0], nullptr, nullptr, pointers.data(), environ) == 0);
}

Process::~Process() {
  if (id_ == 0) return;
  signal(SIGKILL);
  waitpid(id_, nullptr, 0);
}

void Process::signal(int number) const {
  if (id_ != 0) kill(id_, number);
}

std::string Process::out() const { return contentsOf(folder_ / "out"); }
std::string Process::err() const { return contentsOf(folder_ / "err"); }

Result Process::wait() {
  int status = 0;
  waitpid(id_, &status, 0);
  id_ = 0;
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status), out(), err()};
}

Result yatz(const std::vector<std::string>& arguments, const Launch& launch) {
  return Process(arguments, launch).wait();
}

std::string refusal(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  FAIL_CHECK("nothing was refused");
  return "";
}

}  // namespace yatz::test
