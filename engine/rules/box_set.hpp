#pragma once

#include <bit>

#include "yatz/ruleset.hpp"

namespace yatz {

/// Some of a column's boxes. Iterates from the top.
class BoxSet {
 public:
  struct Iterator {
    std::uint32_t rest;
    BoxId operator*() const { return static_cast<BoxId>(std::countr_zero(rest)); }
    void operator++() { rest &= rest - 1; }
    bool operator==(const Iterator&) const = default;
  };

  constexpr BoxSet() = default;
  static constexpr BoxSet of(BoxId box) { return BoxSet(1U << box); }
  static constexpr BoxSet firstN(std::size_t count) { return BoxSet((1U << count) - 1); }

  constexpr bool has(BoxId box) const { return (bits_ >> box & 1U) != 0; }
  constexpr bool meets(BoxSet other) const { return (bits_ & other.bits_) != 0; }
  constexpr bool covers(BoxSet other) const { return (other.bits_ & ~bits_) == 0; }
  constexpr bool empty() const { return bits_ == 0; }
  /// Counts the bits by hand: unless the build targets a CPU with a popcount instruction, `std::popcount` is
  /// a call into a library.
  constexpr int size() const {
    const std::uint32_t pairs = bits_ - (bits_ >> 1 & 0x55555555);
    const std::uint32_t fours = (pairs & 0x33333333) + (pairs >> 2 & 0x33333333);
    return static_cast<int>(((fours + (fours >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24);
  }
  constexpr BoxId top() const { return static_cast<BoxId>(std::countr_zero(bits_)); }
  constexpr BoxId bottom() const { return static_cast<BoxId>(std::bit_width(bits_) - 1); }
  constexpr std::uint32_t bits() const { return bits_; }

  Iterator begin() const { return {bits_}; }
  static Iterator end() { return {0}; }

  constexpr BoxSet& operator|=(BoxSet other) { return *this = *this | other; }
  friend constexpr BoxSet operator|(BoxSet a, BoxSet b) { return BoxSet(a.bits_ | b.bits_); }
  friend constexpr BoxSet operator&(BoxSet a, BoxSet b) { return BoxSet(a.bits_ & b.bits_); }
  friend constexpr BoxSet operator-(BoxSet a, BoxSet b) { return BoxSet(a.bits_ & ~b.bits_); }
  friend constexpr bool operator==(BoxSet, BoxSet) = default;

 private:
  explicit constexpr BoxSet(std::uint32_t bits) : bits_(bits) {}
  std::uint32_t bits_ = 0;
};

}  // namespace yatz
