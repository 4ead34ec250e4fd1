// What a family sets once: in the environment, or in `$XDG_CONFIG_HOME/yatz/config`.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace yatz {

struct Setting {
  std::string value;
  /// The variable or the file, for an error to name.
  std::string source;
};

/// It need not exist. Empty if the user has no home.
std::filesystem::path configFile();

/// The game when none is named. A ruleset's path in the file is from the file's folder. Throws InputError.
std::optional<Setting> usualRules();
std::optional<Setting> usualLanguage();

/// Takes in the files of the folder YATZ_LOCALES, so that a translation can be tried without a build.
void addOwnLanguages();

}  // namespace yatz
