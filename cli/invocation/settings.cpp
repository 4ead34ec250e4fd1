#include <algorithm>
#include <cstdlib>

#include "cli/invocation/input.hpp"
#include "engine/notation/ruleset_json.hpp"
#include "engine/text/catalogue.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::optional<Setting> configured(const std::string& wanted) {
  const std::string path = configFile().string();
  std::error_code none;
  if (!std::filesystem::exists(path, none)) return std::nullopt;
  const std::vector<std::string> known{"rules", "lang"};
  const std::string text = readText(path, "");
  std::optional<Setting> found;
  int number = 0;
  for (const std::string_view line : split(text, "\n")) {
    ++number;
    if (line.empty() || line.starts_with('#')) continue;
    const std::size_t mark = line.find_first_of("=:");
    const std::string key = fold(line.substr(0, mark));
    if (mark == std::string_view::npos || std::count(known.begin(), known.end(), key) == 0)
      throw InputError("",
                       {atPlace(path), atLine(number), Message("error.setting", {{"text", excerpt(line)}})});
    if (key == wanted) found = {std::string(trimMarks(line.substr(mark + 1), " \t\"")), path};
  }
  return found;
}

}  // namespace

std::filesystem::path configFile() {
  // The XDG specification says to ignore a relative path.
  if (const std::string shared = variable("XDG_CONFIG_HOME"); shared.starts_with('/'))
    return shared + "/yatz/config";
  return variable("HOME").empty() ? "" : variable("HOME") + "/.config/yatz/config";
}

std::optional<Setting> usualRules() {
  if (const std::string own = variable("YATZ_RULES"); !own.empty()) return Setting{own, "YATZ_RULES"};
  std::optional<Setting> setting = configured("rules");
  if (!setting || builtInCalled(setting->value) || setting->value.find_first_of("/.") == std::string::npos)
    return setting;
  if (setting->value.starts_with("~/")) setting->value.replace(0, 1, variable("HOME"));
  setting->value = (configFile().parent_path() / setting->value).string();
  return setting;
}

std::optional<Setting> usualLanguage() { return configured("lang"); }

void addOwnLanguages() {
  const std::string folder = variable("YATZ_LOCALES");
  if (folder.empty()) return;
  std::error_code error;
  for (const std::filesystem::path& file : std::filesystem::directory_iterator(folder, error)) {
    if (file.extension() != ".json") continue;
    try {
      addLanguage(file.stem().string(), readText(file.string(), ""));
    } catch (const InputError& fault) {
      throw fault.within(atPlace(file.string())).at("YATZ_LOCALES");
    }
  }
  if (error)
    throw InputError("YATZ_LOCALES", Message(ErrorCode::cannotRead, "error.read",
                                             {{"file", folder}, {"reason", asReason(error.value())}}));
}

}  // namespace yatz
