// Which dice match which box.
#pragma once

#include <optional>

#include "yatz/ruleset.hpp"

namespace yatz {

/// The sum of the dice that the pattern picks out, or nothing if they don't match.
std::optional<int> matchedSum(const Pattern& pattern, Dice dice);

/// The same for one case of a box, which may also require the dice's total to be in a range.
std::optional<int> matchedSum(const BoxCase& way, Dice dice);
bool matchesBox(const Box& box, Dice dice);

/// The pattern of a box that has one case, if it is of this kind; otherwise null.
template <class Kind>
const Kind* solePattern(const Box& box) {
  return box.cases.size() == 1 ? std::get_if<Kind>(&box.cases.front().pattern) : nullptr;
}

inline bool isFaceBox(const Box& box) { return solePattern<pattern::Face>(box) != nullptr; }

}  // namespace yatz
