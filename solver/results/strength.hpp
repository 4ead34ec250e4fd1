// How well a computer plays.
#pragma once

#include <array>
#include <string>
#include <string_view>

namespace yatz {

enum class Strength { easy, medium, strong, perfect };

/// By Strength. Records and requests hold these names, so no language changes them.
inline constexpr std::array<std::string_view, 4> kStrengthNames{"easy", "medium", "strong", "perfect"};

inline std::string_view strengthName(Strength strength) {
  return kStrengthNames[static_cast<std::size_t>(strength)];
}

/// Throws InputError, laid at `field`.
Strength strengthCalled(std::string_view name, const std::string& field);

}  // namespace yatz
