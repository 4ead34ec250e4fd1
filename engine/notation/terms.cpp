#include "engine/notation/terms.hpp"

#include <algorithm>
#include <bitset>
#include <unordered_map>

#include "engine/text/embedded.hpp"
#include "engine/text/json.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

using Terms = std::bitset<static_cast<std::size_t>(Term::served) + 1>;

/// Folding drops punctuation, which is all that some terms are.
std::string termKey(std::string_view text) {
  std::string folded = fold(text);
  return folded.empty() ? std::string(text) : folded;
}

}  // namespace

bool isTerm(Term term, std::string_view text) {
  static const auto kTerms = [] {
    std::unordered_map<std::string, Terms> terms;
    std::size_t place = 0;
    for (const Json& list : Json::parse(*findFile(engineData(), "terms.json"))) {
      for (const Json& word : list) terms[termKey(word.get_ref<const std::string&>())].set(place);
      ++place;
    }
    return terms;
  }();
  if (text.size() > limits::kNameBytes) return false;
  const auto found = kTerms.find(termKey(text));
  return found != kTerms.end() && found->second[static_cast<std::size_t>(term)];
}

bool hasTerm(Term term, std::string_view text) {
  const std::vector<std::string_view> pieces = words(firstBytes(text, limits::kNameBytes), " \t_-:,()");
  return std::any_of(pieces.begin(), pieces.end(), [&](std::string_view word) { return isTerm(term, word); });
}

}  // namespace yatz
