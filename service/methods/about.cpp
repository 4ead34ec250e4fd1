// The methods that need no game: the program's version, and the page's text in the caller's language.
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
      // English fills any gaps, except a `_one` (singular) key whose `_other` (plural) is translated, since
      // one message would then switch language with its count.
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
