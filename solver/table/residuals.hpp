// Packs numbers that are mostly close to zero.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace yatz {

std::string packResiduals(std::span<const std::int32_t> residuals);

/// Nothing if the bytes are not such a block, or hold more than `most` numbers.
std::optional<std::vector<std::int32_t>> unpackResiduals(std::string_view bytes, std::size_t most);

/// Sums that wrap, so that neither large values nor a damaged file can overflow them.
inline std::int32_t wrappingAdd(std::int32_t a, std::int32_t b) {
  return static_cast<std::int32_t>(static_cast<std::uint32_t>(a) + static_cast<std::uint32_t>(b));
}
inline std::int32_t wrappingSubtract(std::int32_t a, std::int32_t b) {
  return static_cast<std::int32_t>(static_cast<std::uint32_t>(a) - static_cast<std::uint32_t>(b));
}

}  // namespace yatz
