#include "solver/kernel/payout.hpp"

#include <algorithm>

namespace yatz {

Payout::Payout(int dice, OutcomeByHand byHand, bool moreIsBetter)
    : outcomes(std::move(byHand)), hasFloor(moreIsBetter) {
  const auto all = yatz::hands(dice);
  const auto forEachTrait = [&](HandId hand, const auto& visit) {
    visit(sumTrait(dice, all[hand].sum()));
    for (int face = 1; face <= kFaces; ++face) visit(countTrait(face, all[hand].count(face)));
  };
  // The outcomes of the hands that have one trait.
  struct Range {
    std::uint8_t least = UINT8_MAX;
    std::uint8_t most = 0;
    int hands = 0;
    bool used = false;
  };
  ArrayBy<Trait, Range, traitCount(kMaxDice)> ranges{};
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
