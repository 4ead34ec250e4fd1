#pragma once

#include <doctest/doctest.h>
#include <sys/types.h>

#include <cmath>
#include <filesystem>

#include "engine/text/json.hpp"
#include "yatz/advisor.hpp"

// doctest's Approx is relative, and too loose for these values.
#define CHECK_NEAR(actual, expected, tolerance) CHECK_LE(std::abs((actual) - (expected)), (tolerance))
// The text is made once: doctest would hang if making it failed a check while another is being reported.
#define CHECK_CONTAINS(text, part)                                                                         \
  do {                                                                                                     \
    const std::string checkedText = std::string(text);                                                     \
    CHECK_MESSAGE(checkedText.find(part) != std::string::npos, checkedText, " lacks ", std::string(part)); \
  } while (false)

namespace yatz::test {

namespace fs = std::filesystem;

/// Suites that take long skip their largest cases under a sanitizer.
#ifdef YATZ_SANITIZED
inline constexpr bool kSanitized = true;
#else
inline constexpr bool kSanitized = false;
#endif

/// A file of the project, by its path from the root.
fs::path sourceFile(const std::string& path);
std::string contentsOf(const fs::path& path);
std::vector<std::string> linesOf(std::string_view text);
/// The files in and below these folders of the project, less what tools have installed there.
std::vector<fs::path> sourcesIn(std::initializer_list<const char*> folders,
                                std::initializer_list<const char*> extensions = {".cpp", ".hpp"});
/// What follows each `start`, up to `end`.
std::vector<std::string> between(const std::string& text, std::string_view start, char end);

class TempFolder {
 public:
  TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder();

  const fs::path& path() const { return path_; }
  std::string operator/(const std::string& name) const { return (path_ / name).string(); }
  /// Returns the file's path.
  std::string write(const std::string& name, std::string_view bytes) const;

 private:
  fs::path path_;
};

/// Uses the cache that all tests share.
Advisor& advisor();

struct Result {
  /// Minus the signal, if one ended the program.
  int status = 0;
  std::string out;
  std::string err;

  Json json() const;
};

struct Launch {
  std::string input = {};
  /// NAME=VALUE. The language is English and the cache the shared one, unless these say otherwise.
  std::vector<std::string> environment = {};
  /// Shell commands to run first, such as `ulimit`.
  std::string before = {};
};

/// The real program, started and not yet waited for.
class Process {
 public:
  explicit Process(const std::vector<std::string>& arguments, const Launch& launch = {});
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  void signal(int number) const;
  /// What it has printed so far.
  std::string out() const;
  std::string err() const;
  Result wait();

 private:
  TempFolder folder_;
  pid_t id_ = 0;
};

Result yatz(const std::vector<std::string>& arguments, const Launch& launch = {});

/// The message of the InputError that the action must throw.
std::string refusal(const std::function<void()>& action);

}  // namespace yatz::test
