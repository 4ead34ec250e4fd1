// Numbers every set of dice, so that rules and values can live in flat arrays. The order of dice never
// matters. A hand is all of a game's dice, as they lie after a roll; a keep is a set of any size.
#pragma once

#include "engine/rules/id.hpp"
#include "yatz/dice.hpp"

namespace yatz {

/// A hand's place among the hands of as many dice: 11111 is 0, 11112 is 1, and 66666 is 251.
enum class HandId : std::uint16_t {};
/// A set's place among the sets of every size: smaller sets first, then as for hands. The empty set is 0.
enum class KeepId : std::uint16_t {};

/// `kMultisets[faces][size]`: how many sets of `size` dice there are, if a die has so many faces.
inline constexpr auto kMultisets = [] {
  std::array<std::array<int, kMaxDice + 2>, kFaces + 2> ways{};
  for (int faces = 0; faces <= kFaces + 1; ++faces) {
    ways[faces][0] = 1;
    for (int size = 1; faces > 0 && size <= kMaxDice + 1; ++size) {
      ways[faces][size] = ways[faces - 1][size] + ways[faces][size - 1];
    }
  }
  return ways;
}();

constexpr int handCount(int dice) { return kMultisets[kFaces][dice]; }
/// How many sets have fewer dice than this.
constexpr int keepsBelow(int dice) { return dice == 0 ? 0 : kMultisets[kFaces + 1][dice - 1]; }

inline constexpr int kMaxHands = handCount(kMaxDice);
inline constexpr int kMaxKeeps = keepsBelow(kMaxDice + 1);

constexpr HandId handId(Dice dice) {
  int before = 0;
  int left = dice.size();
  for (int face = 1; face < kFaces; ++face) {
    left -= dice.count(face);
    // The sets that agree so far and have more of this face come first.
    if (left > 0) before += kMultisets[kFaces - face + 1][left - 1];
  }
  return static_cast<HandId>(before);
}

constexpr KeepId keepId(Dice dice) {
  return static_cast<KeepId>(keepsBelow(dice.size()) + indexOf(handId(dice)));
}

inline constexpr auto kDiceOfKeep = [] {
  ArrayBy<KeepId, Dice, kMaxKeeps> keeps{};
  for (const KeepId keep : IdsBelow<KeepId>(keepsBelow(kMaxDice))) {
    for (int face = 1; face <= kFaces; ++face) keeps[keepId(keeps[keep].with(face))] = keeps[keep].with(face);
  }
  return keeps;
}();

/// A keep's children: the six sets that one more die can make of it.
inline constexpr auto kChildren = [] {
  ArrayBy<KeepId, std::array<KeepId, kFaces>, keepsBelow(kMaxDice)> children{};
  for (const KeepId keep : children.ids()) {
    for (int face = 1; face <= kFaces; ++face)
      children[keep][face - 1] = keepId(kDiceOfKeep[keep].with(face));
  }
  return children;
}();

/// Every hand of this many dice.
constexpr SpanBy<HandId, const Dice> hands(int dice) {
  return {kDiceOfKeep.data() + keepsBelow(dice), static_cast<std::size_t>(handCount(dice))};
}

/// In how many orders the dice can fall.
constexpr int orderings(Dice dice) {
  int ways = 1;
  int placed = 0;
  for (int face = 1; face <= kFaces; ++face) {
    for (int nth = 1; nth <= dice.count(face); ++nth) ways = ways * ++placed / nth;
  }
  return ways;
}

/// In how many ways this many dice can fall.
constexpr int outcomesOfRolling(int dice) { return dice == 0 ? 1 : kFaces * outcomesOfRolling(dice - 1); }

/// The face that all the dice show, or 0 if they differ.
constexpr int alikeFace(Dice dice) {
  const int size = dice.size();
  for (int face = 1; face <= kFaces; ++face) {
    if (dice.count(face) == size) return face;
  }
  return 0;
}

/// What can be kept from a roll, in dictionary order: nothing, 1, 11, 112, 12... Never the whole roll.
std::span<const KeepId> keepsWithin(Dice roll);

}  // namespace yatz
