#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace yatz {

inline constexpr int kFaces = 6;
inline constexpr int kMinDice = 3;
inline constexpr int kMaxDice = 6;

/// Up to six dice in no order: a whole roll, or the part of one that is kept. A `face` must be from 1 to 6.
class Dice {
 public:
  constexpr Dice() = default;

  /// Reads `11666`, `1 1 6 6 6`, `[1,1,6,6,6]`, `⚀⚀⚅⚅⚅` and the like. Throws InputError.
  static Dice parse(std::string_view text);

  constexpr int count(int face) const { return counts_[face - 1]; }
  constexpr int size() const {
    int total = 0;
    for (const int count : counts_) total += count;
    return total;
  }
  constexpr int sum() const {
    int total = 0;
    for (int face = 1; face <= kFaces; ++face) total += face * count(face);
    return total;
  }

  /// These dice and `more` of one face; a negative number takes dice away.
  constexpr Dice with(int face, int more = 1) const {
    Dice result = *this;
    result.counts_[face - 1] = static_cast<std::uint8_t>(count(face) + more);
    return result;
  }
  constexpr bool contains(Dice part) const {
    for (int face = 1; face <= kFaces; ++face) {
      if (part.count(face) > count(face)) return false;
    }
    return true;
  }

  /// These dice without a part of them.
  constexpr Dice operator-(Dice part) const {
    Dice rest = *this;
    for (int face = 1; face <= kFaces; ++face) rest = rest.with(face, -part.count(face));
    return rest;
  }

  /// The faces, ascending.
  std::vector<int> faces() const;
  /// The faces as digits, ascending: "11666".
  std::string text() const;

  friend constexpr bool operator==(const Dice&, const Dice&) = default;

 private:
  std::array<std::uint8_t, kFaces> counts_{};
};

}  // namespace yatz
