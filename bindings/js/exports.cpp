// The service, as service.js calls it.
#include <emscripten.h>

#include <cmath>
#include <cstdlib>

#include "bindings/js/platform/host.hpp"
#include "engine/notation/ruleset_json.hpp"
#include "engine/text/catalogue.hpp"
#include "service/service.hpp"
#include "solver/learn/weights.hpp"
#include "solver/stats/statistics.hpp"

namespace yatz {

/// Empty in this build: the JavaScript side offers these files through the cache instead, so that only those
/// in use are downloaded.
Bundle shippedWeights() { return {}; }
Bundle shippedStatistics() { return {}; }

namespace {

/// The same numbers are in service.js.
enum Status { kAnswered, kRefused, kNeedsFile };

std::optional<Advisor> advisor;
Context budgets;

Status give(std::string_view body, Status status) {
  host::answer(body.data(), body.size());
  return status;
}

}  // namespace

extern "C" {

/// Replaces Emscripten's `getentropy`, which aborts.
int __wrap_getentropy(void* bytes, std::size_t count) {
  host::random(bytes, count);
  return 0;
}

EMSCRIPTEN_KEEPALIVE void* allocate(std::size_t bytes) { return std::malloc(bytes); }
EMSCRIPTEN_KEEPALIVE void release(void* memory) { std::free(memory); }

/// A limit of 0 means the default.
EMSCRIPTEN_KEEPALIVE void start(double memoryBytes, double wholeStates, double endgameStates) {
  AdvisorOptions options;
  options.cacheFolder = "cache";
  budgets.memoryBytes = static_cast<std::uint64_t>(memoryBytes);
  if (memoryBytes > 0) options.heldBytes = budgets.memoryBytes / 4;
  if (wholeStates > 0) budgets.wholeStates = static_cast<std::uint64_t>(wholeStates);
  if (endgameStates > 0) budgets.endgameStates = static_cast<std::uint64_t>(endgameStates);
  advisor.emplace(options);
}

/// `text` is as in data/locales/.
EMSCRIPTEN_KEEPALIVE void learnLanguage(const char* code, const char* text) { addLanguage(code, text); }

/// `game` is the default for the request's `rules`, as JSON.
EMSCRIPTEN_KEEPALIVE Status call(const char* method, const char* game, const char* language, const char* body,
                                 std::size_t size) {
  const Words words(Language::called(language).value_or(Language()));
  try {
    Context context = budgets;
    context.progress = [&](const Progress& progress) {
      host::progress(words.task(progress.task).c_str(), progress.done, progress.average.value_or(NAN));
    };
    const Rules rules = readRulesField(JsonView(parseJson(game, "rules"), "rules"));
    const Response response = respond({*advisor, rules, words, context}, {body, size}, method);
    return give(response.body, response.error ? kRefused : kAnswered);
  } catch (const host::NeedsFile&) {
    return kNeedsFile;
  } catch (const std::exception&) {
    return give(failure(words.language()).body, kRefused);
  }
}

/// Answers with the name under which the cache looks for this shipped file.
EMSCRIPTEN_KEEPALIVE void nameFile(const char* bytes, std::size_t size) {
  const BlockFile file = BlockFile::fromBytes({bytes, size}, "shipped");
  const std::string kind = file.content() == Content::weights ? std::string(kWeightsKind)
                                                              : kQuickStatisticsKind + std::string("0");
  give(advisor->store().cache().pathOf(*file.rules(), kind).filename().string(), kAnswered);
}

}  // extern "C"

}  // namespace yatz
