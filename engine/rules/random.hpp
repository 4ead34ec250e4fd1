#pragma once

#include "yatz/dice.hpp"

namespace yatz {

/// SplitMix64 (Steele, Lea and Flood). Unlike the standard distributions, it is the same on every system.
class Random {
 public:
  /// Each stream of a seed is independent, so games can be played in any order.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : state_(mix(mix(seed) + stream)) {}

  std::uint64_t next() { return mix(state_ += 0x9E3779B97F4A7C15); }
  std::size_t below(std::size_t count) { return next() % count; }
  /// From 0 up to 1.
  double uniform() { return static_cast<double>(next() >> 11) * 0x1p-53; }

  /// Rolls what `kept` lacks of the cup's dice.
  Dice roll(const Cup& cup, Dice kept = {}) {
    std::uint64_t digits = next();
    for (int missing = cup.plainDice() - kept.plain().size(); missing > 0; --missing, digits /= cup.faces) {
      kept = kept.with(static_cast<int>(digits % cup.faces) + 1);
    }
    return cup.odd && !kept.odd() ? kept.withOdd(cup.odd->low + static_cast<int>(digits % cup.odd->faces()))
                                  : kept;
  }

  /// Spreads each bit over all the others.
  static std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
  }

 private:
  std::uint64_t state_;
};

}  // namespace yatz
