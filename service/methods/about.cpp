// What a client may ask of the program itself.
#include "engine/text/catalogue.hpp"
#include "engine/text/embedded.hpp"
#include "service/methods/methods.hpp"
#include "solver/store/block_file.hpp"

namespace yatz {

std::string method::version(const Call& /*call*/, const JsonView& request) {
  request.allowOnly({});
  return dumpJson({{"version", YATZ_VERSION}, {"revision", kSolverRevision}});
}

std::string method::words(const Call& call, const JsonView& request) {
  request.allowOnly({});
  nlohmann::json words;
  for (const std::string chapter : {"page", "app", "pad", "ask", "house", "replay", "study"}) {
    const auto entries =
        nlohmann::json::parse(findFile(engineData(), "wording/" + chapter + ".json").value());
    for (auto entry = entries.begin(); entry != entries.end(); ++entry)
      words[chapter + "." + entry.key()] = entry->at(call.words.language() == Language::french ? 1 : 0);
  }
  for (const std::string chapter : {"language", "number", "advice", "rules", "work"}) {
    for (const Language language : {Language::english, call.words.language()}) {
      for (const auto& [key, text] : chapterOf(language, chapter)) {
        if (!text.empty()) words[chapter + "." + key] = text;
      }
    }
  }
  return words.dump();
}

}  // namespace yatz
