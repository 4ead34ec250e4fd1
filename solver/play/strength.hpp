// Computer players that people can beat.
#pragma once

#include "solver/play/random.hpp"
#include "yatz/advisor.hpp"

namespace yatz {

enum class Strength { easy, medium, strong, perfect };

/// By Strength. Records and requests hold these names, so no language changes them.
inline constexpr std::array<std::string_view, 4> kStrengthNames{"easy", "medium", "strong", "perfect"};

inline std::string_view strengthName(Strength strength) {
  return kStrengthNames[static_cast<std::size_t>(strength)];
}

/// Throws InputError, laid at `field`.
Strength strengthCalled(std::string_view name, const std::string& field);

/// One of the advice's moves, of which there must be some. A perfect player takes the first, and so plays to
/// win if the question had opponents. The others look only at expected scores.
const RankedMove& chooseMove(const Advice& advice, Strength strength, Random& random);

}  // namespace yatz
