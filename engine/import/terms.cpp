#include "engine/import/terms.hpp"

#include <unordered_map>

#include "engine/text/embedded.hpp"
#include "engine/text/json.hpp"
#include "engine/text/text.hpp"

namespace yatz {
Bundle importData();
}

namespace yatz::importer {
namespace {

/// Folding drops punctuation, which is all that some terms are.
std::string termKey(std::string_view text) {
  std::string folded = fold(text);
  return folded.empty() ? std::string(text) : folded;
}

}  // namespace

Terms termsOfKey(const std::string& key) {
  static const auto kTerms = [] {
    std::unordered_map<std::string, Terms> terms;
    int place = 0;
    for (const Json& list : Json::parse(*findFile(importData(), "terms.json"))) {
      for (const Json& word : list) terms[termKey(word.get_ref<const std::string&>())].add(static_cast<Term>(place));
      ++place;
    }
    return terms;
  }();
  const auto found = kTerms.find(key);
  return found == kTerms.end() ? Terms() : found->second;
}

Terms termsOf(std::string_view text) {
  return text.size() > limits::kNameBytes ? Terms() : termsOfKey(termKey(trimMarks(text, ": ")));
}

}  // namespace yatz::importer
