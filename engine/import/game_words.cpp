// Which games a file's own words point to.
#include <algorithm>

#include "engine/import/import.hpp"
#include "engine/text/embedded.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

/// The words for each game's family, folded, with the one that its name has. Most are a box too, and
/// the long ones may start a compound, as in `Kniffelabend`.
std::string_view familyWord(std::string_view key) {
  constexpr auto kWords = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"yahtzee", "yahtzee"}, {"yahtzees", "yahtzee"}, {"yams", "yams"}, {"yam", "yams"}, {"yatzy", "yatzy"}, {"jatsi", "yatzy"}, {"kniffel", "kniffel"}, {"yamb", "yamb"}, {"jamb", "yamb"}, {"јамб", "yamb"}, {"yacht", "yacht"}, {"generala", "generala"}, {"kismet", "kismet"}, {"crag", "crag"}});
  const auto found = std::find_if(kWords.begin(), kWords.end(), [&](const auto& one) { return one.first == key || (one.first.size() > 4 && one.first != "yacht" && key.starts_with(one.first)); });
  return found == kWords.end() ? "" : found->second;
}

}  // namespace

std::vector<std::string> builtInsInOrder() {
  std::vector<std::string> names;
  for (const Json& family : Json::parse(*findFile(engineData(), "families.json"))) names.insert(names.end(), family.begin(), family.end());
  return names;
}

std::vector<std::string> gamesMentioned(std::string_view text, const Ruleset* usual) {
  // A title comes before the boxes, and people call one game by another's name. So of equals the last counts.
  std::map<std::string_view, int> counts;
  std::string_view word;
  const std::string folded = fold(text);
  for (const std::string_view piece : words(text, " \t\n,;:|=\"-_.()[]{}!*#/'0123456789")) {
    const std::string_view family = familyWord(fold(piece));
    if (!family.empty() && ++counts[family] >= counts[word]) word = family;
  }
  if (word.empty()) return {};
  std::vector<std::string> names = builtInsInOrder();
  std::erase_if(names, [&](const std::string& name) { return name.find(word) == std::string::npos; });
  // `Maxi Yatzy` and `yams-simple` say more than the word alone.
  const auto said = [&](const std::string& name) { return name != word && folded.find(fold(name)) != std::string::npos ? name.size() : 0; };
  std::stable_sort(names.begin(), names.end(), [&](const std::string& a, const std::string& b) { return said(a) > said(b); });
  const auto isOwn = [&](const Box& box) { return box.id == word || fold(box.label) == word; };
  const bool isUsual = usual != nullptr && said(names[0]) == 0 && (usual->name().find(word) != std::string::npos || std::any_of(usual->boxes().begin(), usual->boxes().end(), isOwn));
  return isUsual ? std::vector<std::string>() : names;
}

}  // namespace yatz
