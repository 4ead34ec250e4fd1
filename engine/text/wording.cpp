#include "engine/text/wording.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

#include <map>
#include <mutex>
#include <nlohmann/json.hpp>
#include <system_error>

#include "engine/text/embedded.hpp"
#include "engine/text/text.hpp"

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

constexpr std::string_view kReasonMark{"\0errno ", 7};

std::string reasonText(int number, Language language) {
  constexpr auto kKeys = std::to_array<std::pair<std::errc, const char*>>(
      {{std::errc::no_such_file_or_directory, "system.missing"},
       {std::errc::permission_denied, "system.forbidden"},
       {std::errc::operation_not_permitted, "system.forbidden"},
       {std::errc::is_a_directory, "system.folder"},
       {std::errc::not_a_directory, "system.not_folder"},
       {std::errc::no_space_on_device, "system.full"},
       {std::errc::file_too_large, "system.too_large"},
       {std::errc::read_only_file_system, "system.read_only"},
       {std::errc::filename_too_long, "system.long_name"},
       {std::errc::file_exists, "system.exists"},
       {std::errc::address_not_available, "system.no_address"}});
  for (const auto& [code, key] : kKeys) {
    if (static_cast<int>(code) == number) return Message(key).text(language);
  }
  return Message("system.other", number).text(language);
}

}  // namespace

std::string systemReason(int number) { return std::string(kReasonMark) + std::to_string(number); }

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
  for (const std::string& arg : args) {
    const std::optional<int> number =
        arg.starts_with(kReasonMark) ? parseWhole(arg.substr(kReasonMark.size())) : std::nullopt;
    blanks.push_back(number ? reasonText(*number, language) : arg);
  }
  return fmt::vformat(entry->at(static_cast<std::size_t>(language)).get_ref<const std::string&>(), blanks);
}

}  // namespace yatz
