#pragma once

#include <functional>
#include <variant>

#include "solver/results/card.hpp"
#include "solver/results/strength.hpp"
#include "yatz/turn.hpp"

namespace yatz {

/// A user's program. It must give a legal move.
using Bot = std::function<Move(const Sheet&, const Roll&)>;

/// Who plays. The default is best play.
using Strategy = std::variant<Strength, Card, Bot>;

inline bool isBestPlay(const Strategy& strategy) {
  const auto* strength = std::get_if<Strength>(&strategy);
  return strength != nullptr && strength->isPerfect();
}

}  // namespace yatz
