// What a client may ask of the program itself.
#include "engine/text/catalogue.hpp"
#include "service/methods/methods.hpp"
#include "solver/store/block_file.hpp"

namespace yatz {

std::string method::version(const Call& /*call*/, const JsonView& /*request*/) {
  return dumpJson({{"version", YATZ_VERSION}, {"revision", kSolverRevision}});
}

std::string method::words(const Call& call, const JsonView& /*request*/) {
  Chapter words;
  for (const std::string chapter : {"page", "app", "pad", "ask", "house", "replay", "study", "language",
                                    "number", "advice", "rules", "work"}) {
    const Chapter& own = chapterOf(call.words.language(), chapter);
    for (const auto& [key, text] : chapterOf(Language::english, chapter)) {
      // An English singular must not stand in among a language's own plural forms.
      const auto other =
          key.ends_with("_one") ? own.find(key.substr(0, key.rfind('_')) + "_other") : own.end();
      if (other == own.end() || other->second.empty()) words[chapter + "." + key] = text;
    }
    for (const auto& [key, text] : own) {
      if (!text.empty()) words[chapter + "." + key] = text;
    }
  }
  return exactJson(words);
}

}  // namespace yatz
