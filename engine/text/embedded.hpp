// Files compiled into the program by cmake/embed.cmake.
#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace yatz {

struct EmbeddedFile {
  std::string_view path;
  std::string_view bytes;
};
using Bundle = std::span<const EmbeddedFile>;

inline std::optional<std::string_view> findFile(Bundle bundle, std::string_view path) {
  for (const EmbeddedFile& file : bundle) {
    if (file.path == path) return file.bytes;
  }
  return std::nullopt;
}

/// The rulesets, names and wording under data/.
Bundle engineData();
/// The importer's words, which a build without it leaves out.
Bundle importData();

}  // namespace yatz
