// Frames without compression, since Debian has no zstd for WebAssembly. These tables never leave the browser.
#include "solver/platform/frames.hpp"

#include <cstdint>
#include <cstring>

namespace yatz {

void appendFrame(std::string& packed, std::string_view bytes) {
  const std::uint32_t size = bytes.size();
  packed.append(reinterpret_cast<const char*>(&size), sizeof size).append(bytes);
}

std::optional<std::string> takeFrame(std::string_view& packed, std::size_t most) {
  std::uint32_t size = 0;
  if (packed.size() < sizeof size) return std::nullopt;
  std::memcpy(&size, packed.data(), sizeof size);
  if (size > most || size > packed.size() - sizeof size) return std::nullopt;
  std::string bytes(packed.substr(sizeof size, size));
  packed.remove_prefix(sizeof size + size);
  return bytes;
}

}  // namespace yatz
