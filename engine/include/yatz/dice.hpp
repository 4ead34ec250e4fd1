#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace yatz {

/// The faces of an ordinary die.
inline constexpr int kFaces = 6;
inline constexpr int kMinDice = 3;
inline constexpr int kMaxDice = 6;
/// How many numbers a die may show: the digits 0 to 9.
inline constexpr int kNumbers = 10;

/// The numbers on a die that differs from the others.
struct OddDie {
  int low = 0;
  int high = 0;

  constexpr int faces() const { return high - low + 1; }
  friend constexpr bool operator==(const OddDie&, const OddDie&) = default;
};

/// A game's dice. The plain ones show 1 to `faces`.
struct Cup {
  /// How many dice there are, counting the odd die.
  int dice = 5;
  int faces = kFaces;
  std::optional<OddDie> odd = std::nullopt;

  constexpr int plainDice() const { return dice - (odd ? 1 : 0); }
  constexpr bool isOrdinary() const { return faces == kFaces && !odd; }
  /// The lowest and the highest number on any die.
  constexpr int lowest() const { return odd && odd->low == 0 ? 0 : 1; }
  constexpr int highest() const { return odd && odd->high > faces ? odd->high : faces; }
  constexpr bool plainShows(int number) const { return number >= 1 && number <= faces; }
  constexpr bool oddShows(int number) const { return odd && number >= odd->low && number <= odd->high; }
  friend constexpr bool operator==(const Cup&, const Cup&) = default;
};

/// Up to six dice in no order: a whole roll, or the part of one that is kept. A `face` must be from 0 to 9.
class Dice {
 public:
  constexpr Dice() = default;

  /// Reads `11666`, `1 1 6 6 6`, `[1,1,6,6,6]`, `⚀⚀⚅⚅⚅` and the like. An odd die follows a `+`, as in
  /// `12345+7`; with no `+`, it is the number that no plain die can show, or else the last number of a whole
  /// roll. Throws InputError.
  static Dice parse(std::string_view text, const Cup& cup = {});

  /// The odd die counts like any other.
  constexpr int count(int face) const { return field(face) + (field(kNumbers) == face + 1 ? 1 : 0); }
  constexpr int size() const {
    // The multiplication adds up the fields in the highest of them.
    const auto plainDice =
        static_cast<int>((plain().bits_ * 0x1111111111 >> kBits * (kNumbers - 1)) & kField);
    return plainDice + (odd() ? 1 : 0);
  }
  constexpr int sum() const {
    int total = odd().value_or(0);
    for (int face = 1; plain().bits_ >> kBits * face != 0; ++face) total += face * field(face);
    return total;
  }

  /// What the odd die shows, if it is among these.
  constexpr std::optional<int> odd() const {
    return field(kNumbers) == 0 ? std::nullopt : std::optional(field(kNumbers) - 1);
  }
  /// These dice without the odd one.
  constexpr Dice plain() const { return Dice(bits_ & ~(kField << kBits * kNumbers)); }
  /// These dice as they are scored: the odd die becomes a plain one that shows the same number.
  constexpr Dice numbers() const { return odd() ? plain().with(field(kNumbers) - 1) : *this; }

  /// These dice and `more` plain ones of one face; a negative number takes dice away.
  constexpr Dice with(int face, int more = 1) const {
    return Dice(bits_ + (static_cast<std::uint64_t>(more) << kBits * face));
  }
  constexpr Dice withOdd(int face) const {
    return Dice(plain().bits_ | static_cast<std::uint64_t>(face + 1) << kBits * kNumbers);
  }
  constexpr bool contains(Dice part) const {
    // Subtracts all the counts at once. A count that is too small borrows its field's guard bit.
    constexpr std::uint64_t kGuards = 0x8888888888;
    return (((plain().bits_ | kGuards) - part.plain().bits_) & kGuards) == kGuards &&
           (!part.odd() || part.odd() == odd());
  }
  /// For `-`, these dice must contain `part`. For `+`, only one side may have the odd die.
  constexpr Dice operator-(Dice part) const { return Dice(bits_ - part.bits_); }
  constexpr Dice operator+(Dice more) const { return Dice(bits_ + more.bits_); }

  /// The plain faces, ascending, and then the odd one.
  std::vector<int> faces() const;
  /// The faces as digits: "11666", or "12345+7".
  std::string text() const;
  /// Different for any two sets.
  constexpr std::uint64_t key() const { return bits_; }

  friend constexpr bool operator==(const Dice&, const Dice&) = default;

 private:
  static constexpr int kBits = 4;
  static constexpr std::uint64_t kField = 15;

  explicit constexpr Dice(std::uint64_t bits) : bits_(bits) {}
  constexpr int field(int place) const { return static_cast<int>(bits_ >> kBits * place & kField); }

  /// Four-bit fields: the count of plain dice for each number, then the odd die's number plus 1 (0 if
  /// absent).
  std::uint64_t bits_ = 0;
};

}  // namespace yatz
