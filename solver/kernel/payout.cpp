#include "solver/kernel/payout.hpp"

#include <algorithm>

namespace yatz {

Payout::Payout(const Lattice& lattice, OutcomeByHand byHand, bool moreIsBetter)
    : outcomes(std::move(byHand)), hasFloor(moreIsBetter) {
  const Cup& cup = lattice.cup();
  const auto all = lattice.hands();
  const auto forEachTrait = [&](HandId hand, const auto& visit) {
    visit(sumTrait(cup, all[hand].sum()));
    for (int face = cup.lowest(); face <= cup.highest(); ++face)
      visit(countTrait(cup, face, all[hand].count(face)));
  };
  // The outcomes of the hands that have one trait.
  struct Range {
    std::uint8_t least = UINT8_MAX;
    std::uint8_t most = 0;
    int hands = 0;
    bool used = false;
  };
  VectorBy<Trait, Range> ranges(traitCount(cup));
  for (const HandId hand : all.ids()) {
    forEachTrait(hand, [&](Trait trait) {
      Range& range = ranges[trait];
      range = {std::min(range.least, outcomes[hand]), std::max(range.most, outcomes[hand]), range.hands + 1};
    });
  }
  for (const HandId hand : all.ids()) {
    if (hasFloor && outcomes[hand] == 0) continue;
    // A trait can stand for this hand if no other hand with it has an outcome that may be worth less.
    // Prefer one that is already listed, then one that covers many hands.
    Range* best = nullptr;
    forEachTrait(hand, [&](Trait trait) {
      Range& range = ranges[trait];
      if (range.least != outcomes[hand] || (!moreIsBetter && range.most != range.least)) return;
      if (best == nullptr || std::pair(range.used, range.hands) > std::pair(best->used, best->hands))
        best = &range;
    });
    if (best == nullptr) {
      hands.push_back({hand, outcomes[hand]});
    } else if (!best->used) {
      best->used = true;
      traits.push_back({static_cast<Trait>(best - ranges.data()), outcomes[hand]});
    }
  }
}

}  // namespace yatz
