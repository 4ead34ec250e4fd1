// The settings that come from environment variables.
#include <cstdlib>

#include "engine/text/text.hpp"
#include "yatz/advisor.hpp"

namespace yatz {
namespace {

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

AdvisorOptions AdvisorOptions::fromEnvironment() {
  AdvisorOptions options;
  if (const std::string own = environment("YATZ_CACHE_DIR"); !own.empty()) {
    options.cacheFolder = own;
  } else if (const std::string shared = environment("XDG_CACHE_HOME"); shared.starts_with('/')) {
    // The XDG specification says to ignore a relative path.
    options.cacheFolder = shared + "/yatz";
  } else if (const std::string home = environment("HOME"); !home.empty()) {
    options.cacheFolder = home + "/.cache/yatz";
  }
  if (const std::string text = environment("YATZ_CACHE_MB"); !text.empty()) {
    constexpr int kMost = 100'000'000;
    const int megabytes = parseWhole(text).value_or(-1);
    if (megabytes < 0 || megabytes > kMost)
      throw InputError("YATZ_CACHE_MB", Message(ErrorCode::badValue, "error.whole",
                                                {{"text", excerpt(text)}, {"least", 0}, {"most", kMost}}));
    options.cacheBytes = megabytes * std::uint64_t{1'000'000};
  }
  return options;
}

}  // namespace yatz
