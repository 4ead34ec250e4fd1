// The games in data/rulesets/.
#include <map>
#include <mutex>

#include "engine/notation/ruleset_json.hpp"
#include "engine/text/embedded.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

constexpr std::string_view kFolder = "rulesets/";
constexpr std::string_view kExtension = ".json";

Rules loadOnce(const std::string& name) {
  static std::mutex mutex;
  static std::map<std::string, Rules> loaded;
  const std::lock_guard lock(mutex);
  Rules& rules = loaded[name];
  if (!rules)
    rules = readSoundRuleset(
        parseJson(*findFile(engineData(), std::string(kFolder) + name + std::string(kExtension)), "rules"));
  return rules;
}

/// Gives each thread its own reference count for the game. With a shared count, threads would slow each other
/// at every copy.
Rules load(const std::string& name) {
  static thread_local std::map<std::string, Rules> own;
  Rules& rules = own[name];
  if (!rules) {
    const auto holder = std::make_shared<Rules>(loadOnce(name));
    rules = Rules(holder, holder->get());
  }
  return rules;
}

const std::vector<std::string>& names() {
  static const std::vector<std::string> kNames = [] {
    std::vector<std::string> found;
    for (const EmbeddedFile& file : engineData()) {
      if (!file.path.starts_with(kFolder)) continue;
      found.emplace_back(
          file.path.substr(kFolder.size(), file.path.size() - kFolder.size() - kExtension.size()));
    }
    std::sort(found.begin(), found.end());
    return found;
  }();
  return kNames;
}

}  // namespace

std::vector<std::string> Ruleset::builtInNames() { return names(); }

std::vector<Family> builtInFamilies() {
  const Json listed = jsonIn(*findFile(engineData(), "families.json")).value();
  std::vector<Family> families;
  for (auto family = listed.begin(); family != listed.end(); ++family)
    families.push_back({family.key(), *family});
  return families;
}

std::vector<std::string> builtInsInOrder() {
  std::vector<std::string> names;
  for (const Family& family : builtInFamilies())
    names.insert(names.end(), family.games.begin(), family.games.end());
  return names;
}

Rules builtInCalled(std::string_view name) {
  if (std::binary_search(names().begin(), names().end(), name)) return load(std::string(name));
  const std::string folded = fold(name);
  for (const std::string& known : names()) {
    if (fold(known) == folded) return load(known);
  }
  for (const std::string& known : names()) {
    for (const std::string& alias : load(known)->aliases()) {
      if (fold(alias) == folded) return load(known);
    }
  }
  return nullptr;
}

Rules Ruleset::builtIn(std::string_view name) {
  if (Rules rules = builtInCalled(name)) return rules;
  const auto meant = nearest(name, names());
  throw InputError("rules",
                   {Message(ErrorCode::unknownRules, "error.rules_unknown", {{"text", excerpt(name)}}),
                    meant ? Message("error.did_you_mean", {{"name", *meant}}) : Message("error.rules_list")});
}

bool isBuiltIn(const Ruleset& rules) {
  if (!std::binary_search(names().begin(), names().end(), rules.name())) return false;
  const Rules own = load(rules.name());
  return own.get() == &rules || own->json() == rules.json();
}

}  // namespace yatz
