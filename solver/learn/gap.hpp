// What a change of rules is worth where a game is too large to solve. A stronger estimate plays better, so
// both games are played by estimates of one kind, and only then compared.
#pragma once

#include <array>

#include "solver/store/store.hpp"

namespace yatz {

struct MeasuredPair {
  std::array<double, 2> averages;
  /// The standard error of their difference.
  double error;
};

/// A game with a `known` average is not played.
MeasuredPair measureAlike(Store& store, const std::array<Rules, 2>& rules,
                          const std::array<std::optional<double>, 2>& known, const Context& context);

}  // namespace yatz
