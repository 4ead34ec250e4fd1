#include "solver/table/residuals.hpp"

#include <algorithm>

#include "solver/platform/frames.hpp"

namespace yatz {
namespace {

/// This byte stands for a large number, whose excess follows in the second stream.
constexpr std::uint32_t kEscape = 255;
constexpr std::size_t kMostExcessBytes = 5;

std::uint32_t zigzag(std::int32_t number) {
  return static_cast<std::uint32_t>(number) << 1 ^ static_cast<std::uint32_t>(number >> 31);
}
std::int32_t unzigzag(std::uint32_t code) { return static_cast<std::int32_t>(code >> 1 ^ (0 - (code & 1))); }

}  // namespace

std::string packResiduals(std::span<const std::int32_t> residuals) {
  std::string small(residuals.size(), '\0');
  std::transform(residuals.begin(), residuals.end(), small.begin(), [](std::int32_t residual) {
    return static_cast<char>(std::min(zigzag(residual), kEscape));
  });
  std::string large;
  for (std::size_t i = small.find(static_cast<char>(kEscape)); i != std::string::npos;
       i = small.find(static_cast<char>(kEscape), i + 1)) {
    std::uint32_t excess = zigzag(residuals[i]) - kEscape;
    for (; excess >= 0x80; excess >>= 7) large += static_cast<char>(excess | 0x80);
    large += static_cast<char>(excess);
  }
  std::string packed;
  appendFrame(packed, small);
  appendFrame(packed, large);
  packed.shrink_to_fit();
  return packed;
}

std::optional<std::vector<std::int32_t>> unpackResiduals(std::string_view bytes, std::size_t most) {
  const std::optional<std::string> small = takeFrame(bytes, most);
  const std::optional<std::string> large =
      small ? takeFrame(bytes, small->size() * kMostExcessBytes) : std::nullopt;
  if (!large || !bytes.empty()) return std::nullopt;
  std::vector<std::int32_t> residuals(small->size());
  std::transform(small->begin(), small->end(), residuals.begin(),
                 [](unsigned char code) { return unzigzag(code); });
  auto next = large->begin();
  for (std::size_t i = small->find(static_cast<char>(kEscape)); i != std::string::npos;
       i = small->find(static_cast<char>(kEscape), i + 1)) {
    std::uint32_t excess = 0;
    for (int shift = 0;; shift += 7) {
      if (next == large->end() || shift >= 32) return std::nullopt;
      excess |= static_cast<std::uint32_t>(*next & 0x7F) << shift;
      if ((*next++ & 0x80) == 0) break;
    }
    residuals[i] = unzigzag(excess + kEscape);
  }
  return residuals;
}

}  // namespace yatz
