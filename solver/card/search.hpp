#pragma once

#include "solver/card/card_values.hpp"

namespace yatz {

struct CardSearch {
  int mostRules = 0;
  /// How often each rule is taken out, to see whether another does better.
  int passes = 0;
  std::uint64_t seed = 1;
};

/// Grows a card, starting from these pars. The result is the same on any number of threads. Its `mean` leaves
/// out any points that an empty sheet starts with, and its `optimum` is not filled in.
Guide searchCard(const Game& game, CardValues& values, std::vector<int> par, const CardSearch& search,
                 const Context& context);

}  // namespace yatz
