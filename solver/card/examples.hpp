// A position for each rule of a card, in which that rule is the one that decides.
#pragma once

#include "solver/card/card_play.hpp"

namespace yatz {

struct CardExample {
  /// A sheet with as few boxes filled as the example allows.
  State state;
  Roll roll;
  Dice kept;
};

/// One for each rule, and the last for `otherwise`. Nothing for a rule that never decides.
std::vector<std::optional<CardExample>> examplesOf(const Ruleset& rules, const Card& card);

}  // namespace yatz
