#include "engine/text/wording.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

#include <map>
#include <mutex>
#include <nlohmann/json.hpp>

#include "engine/text/embedded.hpp"
#include "yatz/error.hpp"

namespace yatz {
namespace {

/// The file that holds a key. Files are parsed on first use, since most runs need only one or two.
const nlohmann::json& chapter(std::string_view key) {
  const std::string name(key.substr(0, key.find('.')));
  static std::mutex mutex;
  static std::map<std::string, nlohmann::json> chapters;
  const std::lock_guard lock(mutex);
  const auto [entry, isNew] = chapters.try_emplace(name);
  if (isNew)
    entry->second = nlohmann::json::parse(findFile(engineData(), "wording/" + name + ".json").value_or("{}"));
  return entry->second;
}

}  // namespace

bool hasWording(const std::string& key) {
  const std::size_t dot = key.find('.');
  return chapter(key).contains(key.substr(dot + 1));
}

std::string Message::text(Language language) const {
  const std::size_t dot = key.find('.');
  const nlohmann::json& entries = chapter(key);
  const std::string name = key.substr(dot + 1);
  // An entry may have a singular, chosen by its first blank.
  auto entry = !args.empty() && args[0] == "1" ? entries.find(name + ".one") : entries.end();
  if (entry == entries.end()) entry = entries.find(name);
  if (entry == entries.end()) throw std::logic_error("no wording for " + key);
  fmt::dynamic_format_arg_store<fmt::format_context> blanks;
  for (const std::string& arg : args) blanks.push_back(arg);
  return fmt::vformat(entry->at(static_cast<std::size_t>(language)).get_ref<const std::string&>(), blanks);
}

}  // namespace yatz
