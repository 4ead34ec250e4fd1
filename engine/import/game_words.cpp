// Which games a file's own words point to.
#include "engine/import/attempt.hpp"
#include "engine/notation/ruleset_json.hpp"

namespace yatz {
namespace {

/// The word in a family's names, for one that people call it by. A long one may start `Kniffelabend`.
std::string_view familyWord(const std::string& key) {
  for (const std::string_view list :
       words("yahtzee,yams yam,yatzy jatsi,kniffel,yamb jamb јамб,yacht,generala,kismet,crag", ",")) {
    const auto starts = [&](auto word) {
      return word == key || (word.size() > 4 && word != "yacht" && key.starts_with(word));
    };
    if (anyOf(words(list), starts)) return words(list)[0];
  }
  return "";
}

}  // namespace

std::vector<std::string> gamesMentioned(std::string_view text, const Ruleset* usual) {
  // A title comes before the boxes, and people call one game by another's name. So of equals the last counts.
  std::map<std::string_view, int> counts;
  std::string_view word;
  for (const importer::Token& token : importer::tokensOf(text)) {
    const std::string_view family = token.isWord() ? familyWord(token.key) : "";
    if (!family.empty() && ++counts[family] >= counts[word]) word = family;
  }
  std::vector<std::string> names = word.empty() ? std::vector<std::string>() : builtInsInOrder();
  std::erase_if(names, [&](auto& name) { return name.find(word) > name.size(); });
  // `Maxi Yatzy` and `yams-simple` say more than the word alone.
  const std::string folded = fold(text);
  const auto said = [&](auto& name) { return name != word && folded.find(fold(name)) < folded.size(); };
  std::stable_sort(names.begin(), names.end(),
                   [&](auto& a, auto& b) { return said(a) * a.size() > said(b) * b.size(); });
  if (!usual || names.empty() || said(names[0])) return names;
  const bool isOwn =
      anyOf(usual->boxes(), [&](auto& box) { return box.id == word || fold(box.label) == word; });
  return isOwn || usual->name().find(word) != std::string::npos ? std::vector<std::string>() : names;
}

Message fitsMessage(const std::vector<std::string>& names) {
  std::vector<Value> games;
  for (const std::string& name : names) games.insert(games.end(), asGame(*Ruleset::builtIn(name)));
  return afterword(Message("record.fits", {{"games", games}, {"game", games.front()}}));
}

}  // namespace yatz
