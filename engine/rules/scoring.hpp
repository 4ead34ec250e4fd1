// What each roll scores in a box.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "engine/rules/hands.hpp"
#include "yatz/ruleset.hpp"

namespace yatz {

/// What dice score when the player stops on one roll of the turn.
struct RollScores {
  VectorBy<HandId, int> ordinary;
  std::array<int, kNumbers> joker{};  // by the face of an all-alike roll

  friend bool operator==(const RollScores&, const RollScores&) = default;
};

struct BoxScores {
  /// One entry for each roll, from the first. The last applies to later rolls too; most boxes have only one.
  std::vector<RollScores> byRoll;
  /// Everything that dice can score here, ascending. 0 is always first, since people cross boxes out.
  std::vector<int> possible;
  /// The same on the first roll.
  std::vector<int> possibleAtOnce;
  /// Whether any dice score 0.
  bool rollsZero = false;

  /// `roll` counts from 1.
  std::size_t placeOf(int roll) const { return std::min<std::size_t>(roll, byRoll.size()) - 1; }
  const RollScores& on(int roll) const { return byRoll[placeOf(roll)]; }
};

BoxScores scoresOf(const Ruleset& rules, const Lattice& lattice, BoxId box);

/// Whether another box can make this one take 0, whatever the dice.
bool mayBeBarred(const Ruleset& rules, BoxId box);

/// The points that a box can hold. Where less is better, crossing out would be a free gain, so 0 is allowed
/// only if dice can score it or another box can force it.
std::span<const int> holdablePoints(const Ruleset& rules, BoxId box);
/// The same in one column, which may take only first rolls.
std::span<const int> holdablePoints(const Ruleset& rules, Cell cell);

template <class Place>
bool canHold(const Ruleset& rules, Place place, int points) {
  const std::span<const int> allowed = holdablePoints(rules, place);
  // Lists are short, and counting has no branch to mispredict.
  int found = 0;
  for (const int each : allowed) found += each == points ? 1 : 0;
  return found > 0;
}

inline bool lessIsBetter(const Ruleset& rules, BoxId box) {
  return rules.boxes()[box].subtract || (rules.product() && rules.product()->low == box);
}

}  // namespace yatz
