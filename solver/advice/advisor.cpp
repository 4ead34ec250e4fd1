#include "yatz/advisor.hpp"

#include <cstdlib>

#include "engine/text/text.hpp"
#include "solver/advice/analysis.hpp"
#include "solver/advice/average_source.hpp"
#include "solver/learn/learned_source.hpp"
#include "solver/win/chance_source.hpp"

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
  } else if (const std::string shared = environment("XDG_CACHE_HOME"); !shared.empty()) {
    options.cacheFolder = shared + "/yatz";
  } else if (const std::string home = environment("HOME"); !home.empty()) {
    options.cacheFolder = home + "/.cache/yatz";
  }
  if (const std::string text = environment("YATZ_CACHE_MB"); !text.empty()) {
    constexpr int kMost = 100'000'000;
    const int megabytes = parseWhole(text).value_or(-1);
    if (megabytes < 0 || megabytes > kMost)
      throw InputError("YATZ_CACHE_MB", Message("error.whole", excerpt(text), 0, kMost));
    options.cacheBytes = megabytes * std::uint64_t{1'000'000};
  }
  return options;
}

Advisor::Advisor(const AdvisorOptions& options)
    : store_(std::make_shared<Store>(Cache(options.cacheFolder, options.cacheBytes), options.heldBytes)) {}

Advice Advisor::advise(const Question& question, const Context& context) const {
  return Analysis(*store_, question, context).advice(question.roll);
}

void Advisor::useTable(const Rules& rules, const std::filesystem::path& file) {
  BlockFile blocks = BlockFile::open(file);
  const std::shared_ptr<Shelf> shelf = store_->shelf(rules);
  if (blocks.content() == Content::weights) {
    useWeights(*store_, *shelf, blocks, Context());
    shelf->prefersEstimate = true;
  } else if (blocks.content() == Content::chances) {
    const auto table = std::make_shared<const ChanceTable>(shelf->wholeSpace(), std::move(blocks));
    shelf->hold(chancesKind(table->sharers()), table);
  } else {
    shelf->hold(kValuesKind, std::make_shared<const Table>(shelf->wholeSpace(), std::move(blocks)));
  }
  store_->pin(rules);
}

}  // namespace yatz
