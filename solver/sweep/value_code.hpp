// A value as the 32-bit number that a table stores.
#pragma once

#include <cmath>
#include <cstdint>

namespace yatz {

/// Values are rounded to this many parts of a point wherever they come from, so that advice is the same
/// with and without a cache. Half a part either way leaves the difference of two values within 0.002.
inline constexpr float kPartsPerPoint = 512;

/// A value's code is its number of parts, except from this many points on, where that needs over 32 bits.
inline constexpr float kHugePoints = 1 << 22;
/// A huge value's code is `kHugeBase + 4 * |points|`, with the value's sign. That loses nothing, since such
/// a float is a multiple of 1/2. The code is odd, and so is no count of parts: those are floats, and a float
/// this large is even.
inline constexpr std::int32_t kHugeBase = (1 << 30) + 1;

inline std::int32_t codeOfValue(float points) {
  if (std::abs(points) >= kHugePoints) [[unlikely]]
    return static_cast<std::int32_t>(4 * points) + (points < 0 ? -kHugeBase : kHugeBase);
  return static_cast<std::int32_t>(points * kPartsPerPoint + (points < 0 ? -0.5F : 0.5F));
}

inline float valueOfCode(std::int32_t code) {
  if (std::abs(std::int64_t{code}) >= kHugeBase && code % 2 != 0) [[unlikely]]
    return static_cast<float>(code - (code < 0 ? -kHugeBase : kHugeBase)) / 4;
  return static_cast<float>(code) / kPartsPerPoint;
}

/// Whether the code is that of a huge value that overflowed 32 bits. `codeOfValue` gives no such code, so a
/// table that holds one is refused as damaged.
inline bool isOverflowed(std::int32_t code) { return code == INT32_MIN || code == INT32_MAX; }

}  // namespace yatz
