// How well a computer plays.
#pragma once

#include <array>
#include <string>
#include <string_view>

namespace yatz {

/// The named levels, weakest first. Records and requests hold these names, so no language changes them.
inline constexpr std::array<std::string_view, 4> kStrengthNames{"easy", "medium", "strong", "perfect"};

struct Strength {
  /// One of kStrengthNames, or the wanted average score in digits.
  std::string name{kStrengthNames.back()};
  /// At 0 it makes no mistake. By 1 it sees little but this turn's points, and beyond that it grows hasty,
  /// then sloppy.
  double carelessness = 0;

  bool isPerfect() const { return carelessness == 0; }
};

}  // namespace yatz
